import { type ChildProcess, spawn } from 'node:child_process';

export interface Remains {
  /** The working directory. It belongs to one launch alone, and is deleted with it. */
  directory: string;
  env: NodeJS.ProcessEnv;
  /** A command that ends what killing the process would not, such as its container. */
  cleanUp?: string[];
}

// Nothing is ever written to the watchdog, so `read` returns only when its parent's end of the pipe closes.
const SCRIPT = 'read -r _; kill -s KILL -- "-$1"; rm -rf -- "$2"; shift 2; "$@"';

/**
 * A process that is killed outright cannot stop what it started, and a scan that nobody can cancel must not go
 * on. This shell outlives it, kills the process group and removes what remains.
 */
export function startWatchdog(groupId: number, { directory, env, cleanUp = [] }: Remains): ChildProcess {
  const args = ['-c', SCRIPT, 'sortie-watchdog', String(groupId), directory, ...cleanUp];
  const watchdog = spawn('/bin/sh', args, { detached: true, env, stdio: ['pipe', 'ignore', 'ignore'] });
  // An image without a shell can still scan. There, the end of the container ends its engines.
  return watchdog.on('error', () => undefined);
}

export async function dismissWatchdog(watchdog: ChildProcess): Promise<void> {
  if (watchdog.pid === undefined || !watchdog.kill('SIGKILL')) return;
  await new Promise((resolve) => watchdog.once('close', resolve));
}
