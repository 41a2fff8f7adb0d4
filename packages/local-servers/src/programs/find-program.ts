import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { LocalServersError } from '../errors.js';
import { type ProgramName, PROGRAMS, type ServerName } from './catalogue.js';

/** Every executable file with one of these names, in the order of the folders. */
export function findExecutables(names: string[], folders = programFolders()): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(isExecutable);
}

export function findProgram(name: ProgramName, folders = programFolders()): string | undefined {
  const chosen = chosenPathOf(name);
  if (chosen !== undefined) return isExecutable(chosen) ? chosen : undefined;
  return findExecutables(PROGRAMS[name].executables, folders)[0];
}

/** The browser that SVC_CHROMIUM_PATH names, else one that is installed, else `undefined`. */
export function findChromium(): string | undefined {
  return findProgram('chromium');
}

export function requireServerProgram(name: ServerName): string {
  const program = findProgram(name);
  if (program === undefined) throw new LocalServersError(`${PROGRAMS[name].title} is no longer installed.`);
  return program;
}

/** The path that the user's settings give for this program, whether or not anything is there. */
export function chosenPathOf(name: ProgramName): string | undefined {
  const path = name === 'chromium' ? process.env.SVC_CHROMIUM_PATH : undefined;
  return path ? resolve(path) : undefined;
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

const HOMEBREW_PREFIXES = ['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew'];

/** PATH, and then the places where package managers put programs without adding them to it. */
export function programFolders(): string[] {
  return [
    ...(process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder)),
    ...binFoldersIn('/usr/lib/postgresql', /^\d+$/),
    ...binFoldersIn('/usr', /^pgsql-\d+$/),
    '/usr/bin',
    '/usr/sbin',
    ...HOMEBREW_PREFIXES.flatMap((prefix) => [
      join(prefix, 'bin'),
      ...binFoldersIn(join(prefix, 'opt'), /^postgresql(@\d+)?$/),
    ]),
    '/Applications/Chromium.app/Contents/MacOS',
    '/Applications/Google Chrome.app/Contents/MacOS',
  ];
}

/** The `bin` of each version that is installed under `parent`, the newest first. */
function binFoldersIn(parent: string, version: RegExp): string[] {
  return entriesOf(parent)
    .filter((entry) => version.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(parent, entry, 'bin'));
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // Any one machine lacks most of these places.
    return [];
  }
}
