import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ServerName } from '../programs/catalogue.js';

export type ServerPaths = ReturnType<typeof serverPaths>;

export const logsFolder = (dataDir: string) => join(dataDir, 'logs');

/** Says what is running now: the lock, and the identity of each server. */
export const runFolder = (dataDir: string) => join(dataDir, 'run');

export function serverPaths(dataDir: string, name: ServerName) {
  const home = join(dataDir, name);
  return {
    /** Holds the server's password, its configuration and `data`. */
    home,
    data: join(home, 'data'),
    passwordFile: join(home, 'password'),
    logFile: join(logsFolder(dataDir), `${name}.log`),
    recordFile: join(runFolder(dataDir), `${name}.pid`),
  };
}

/** The password kept in this file, generated on first use. Hexadecimal, so that it never needs escaping. */
export async function passwordIn(file: string): Promise<string> {
  const kept = existsSync(file) ? (await readFile(file, 'utf8')).trim() : '';
  if (kept !== '') return kept;

  const password = randomBytes(24).toString('hex');
  await writeFile(file, `${password}\n`, { mode: 0o600, flush: true });
  return password;
}
