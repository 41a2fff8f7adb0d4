import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { messageOf } from '@sortie/domain';
import { UsageError } from '../exit-error.js';

export interface Login {
  url: string;
  apiKey: string;
}

export function loginPath(): string {
  const { XDG_CONFIG_HOME: folder = '' } = process.env;
  return join(isAbsolute(folder) ? folder : join(homedir(), '.config'), 'sortie', 'credentials.json');
}

export function readLogin(): Login | undefined {
  try {
    const { url, apiKey } = JSON.parse(readFileSync(loginPath(), 'utf8')) as Record<string, unknown>;
    if (typeof url === 'string' && URL.canParse(url) && typeof apiKey === 'string') return { url, apiKey };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  }
  // Without the parser's complaint, which would quote the key.
  throw new UsageError(`${loginPath()} is damaged or unreadable. Run \`sortie logout\`, and log in again.`);
}

/** Renamed into place, so that the key never sits in a file that had a looser mode. */
export function saveLogin(login: Login): void {
  const path = loginPath();
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
    renameSync(draft, path);
  } catch (error) {
    throw new UsageError(
      `Could not save ${path} (${messageOf(error)}). Set SVC_URL and SVC_API_KEY instead.`,
    );
  }
}

/** Says whether there was one. */
export function forgetLogin(): boolean {
  try {
    rmSync(loginPath());
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}
