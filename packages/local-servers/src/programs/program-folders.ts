import { readdirSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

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
