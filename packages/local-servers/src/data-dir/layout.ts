import { join } from 'node:path';
import type { ServerName } from '../programs/catalogue.js';

export interface ServerPaths {
  /** Holds the server's password, its configuration and `data`. */
  home: string;
  data: string;
  passwordFile: string;
  logFile: string;
  recordFile: string;
}

export const logsFolder = (dataDir: string) => join(dataDir, 'logs');

/** Says what is running now: the lock, and the identity of each server. */
export const runFolder = (dataDir: string) => join(dataDir, 'run');

export function serverPaths(dataDir: string, name: ServerName): ServerPaths {
  const home = join(dataDir, name);
  return {
    home,
    data: join(home, 'data'),
    passwordFile: join(home, 'password'),
    logFile: join(logsFolder(dataDir), `${name}.log`),
    recordFile: join(runFolder(dataDir), `${name}.pid`),
  };
}
