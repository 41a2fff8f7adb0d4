import { readFileSync, writeFileSync } from 'node:fs';
import { hasCode } from '../errors.js';
import { identify, isStillRunning, type ProcessIdentity } from './identity.js';

/** Writes down which process has this pid. Synchronous, so that it can follow a spawn with no gap. */
export function recordProcess(file: string, pid: number): ProcessIdentity | undefined {
  const identity = identify(pid);
  if (identity) writeFileSync(file, `${identity.pid}\n${identity.startTime}\n`, { mode: 0o600 });
  return identity;
}

/** The process that a file records, if it is still running. A missing or torn file records none. */
export function runningProcessIn(file: string): ProcessIdentity | undefined {
  try {
    const [pid, startTime = ''] = readFileSync(file, 'utf8').split('\n');
    const identity = { pid: Number(pid), startTime };
    return isStillRunning(identity) ? identity : undefined;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}
