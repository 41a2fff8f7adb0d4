import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../errors.js';
import { isStillRunning, type ProcessIdentity } from './identity.js';

/** Long enough for PostgreSQL's last checkpoint on a busy disk. */
const STOP_TIMEOUT_MS = 15_000;
const POLL_MS = 15;

/** Sends each signal in turn, and then SIGKILL, until the process has gone. */
export async function endProcess(target: ProcessIdentity, signals: readonly NodeJS.Signals[]): Promise<void> {
  for (const signal of [...signals, 'SIGKILL'] as const) {
    signalProcess(target, signal);
    const deadline = performance.now() + STOP_TIMEOUT_MS;
    while (performance.now() < deadline) {
      if (!isStillRunning(target)) return;
      await sleep(POLL_MS);
    }
  }
}

/** Signals the process, and never another that has since been given its pid. */
export function signalProcess(target: ProcessIdentity, signal: NodeJS.Signals): void {
  try {
    if (isStillRunning(target)) process.kill(target.pid, signal);
  } catch (error) {
    if (!hasCode(error, 'ESRCH')) throw error;
  }
}
