import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { messageOf } from '@sortie/domain';
import { LocalServersError } from '../errors.js';
import { type ProgramName, PROGRAMS } from './catalogue.js';
import { chosenPathOf, findProgram, programFolders } from './find-program.js';
import { findInstaller } from './installers.js';

const listOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/**
 * Installs whichever of these programs the machine lacks, after saying so.
 *
 * @param folders Where to look for programs and package managers. Asked again after installing.
 */
export async function ensureInstalled(
  names: readonly ProgramName[],
  say: (line: string) => void = console.error,
  folders: () => string[] = programFolders,
): Promise<void> {
  const findMissing = () => names.filter((name) => findProgram(name, folders()) === undefined);
  const missing = findMissing();
  if (missing.length === 0) return;
  missing.forEach(refuseWrongSetting);

  const installer = findInstaller(folders());
  if (!installer) throw notInstalled(missing, 'neither apt nor Homebrew can be used here');

  const packages = missing.map((name) => installer.packageOf(PROGRAMS[name]));
  say(`Installing ${listOf(packages)} with ${installer.description}.`);
  try {
    await installer.install(packages);
  } catch (error) {
    throw notInstalled(missing, messageOf(error));
  }

  const stillMissing = findMissing();
  if (stillMissing.length > 0) throw notInstalled(stillMissing, 'the installer left no program to run');
}

/** Installing cannot mend a setting that points at nothing. */
function refuseWrongSetting(name: ProgramName): void {
  const [path, { setting }] = [chosenPathOf(name), PROGRAMS[name]];
  if (path === undefined || setting === undefined) return;
  throw new LocalServersError(`${setting} names ${path}, which is not a program.`);
}

function notInstalled(names: ProgramName[], reason: string): LocalServersError {
  const programs = names.map((name) => PROGRAMS[name]);
  const titles = listOf(programs.map(({ title }) => title));
  const packages = listOf(programs.map(({ aptPackage }) => aptPackage));
  const settings = listOf(programs.flatMap(({ setting }) => setting ?? []));
  return new LocalServersError(
    `${titles} could not be installed (${reason}): install ${packages} yourself${settings && `, or set ${settings}`}.`,
  );
}

/** Each Debian package, with how the names of its files begin. */
const FONTS = {
  'fonts-noto-core': /^NotoSans[-[]/,
  'fonts-noto-mono': /^NotoSansMono[-[]/,
  'fonts-noto-cjk': /^NotoSansCJK/,
  'fonts-noto-color-emoji': /^Noto-?(ColorEmoji|COLR)/,
};

const FONT_FOLDERS = ['/usr/share/fonts', '/usr/local/share/fonts'];

/** Installs the fonts that PDFs are set in. macOS has fonts for every script already. */
export async function ensureFonts(
  say: (line: string) => void = console.error,
  { fontFolders = FONT_FOLDERS, folders = programFolders() } = {},
): Promise<void> {
  if (process.platform !== 'linux') return;
  const files = fontFolders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    .map((path) => basename(path));
  const missing = Object.entries(FONTS)
    .filter(([, pattern]) => !files.some((file) => pattern.test(file)))
    .map(([aptPackage]) => aptPackage);
  if (missing.length === 0) return;

  const packages = listOf(missing);
  const failure = (reason: string) =>
    new LocalServersError(`The Noto fonts could not be installed (${reason}): install ${packages} yourself.`);
  const installer = findInstaller(folders);
  if (installer?.name !== 'apt') throw failure('apt cannot be used here');

  say(`Installing ${packages} with ${installer.description}.`);
  await installer.install(missing).catch((error: unknown) => {
    throw failure(messageOf(error));
  });
}
