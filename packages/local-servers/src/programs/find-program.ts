import { accessSync, constants, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LocalServersError } from '../errors.js';
import { PROGRAMS, type ProgramName, type ServerName } from './catalogue.js';
import { programFolders } from './program-folders.js';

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
