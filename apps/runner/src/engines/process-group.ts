import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { settlesWithin } from '../support/waiting.js';
import { dismissWatchdog, startWatchdog } from './watchdog.js';

/** Time to write out what was found, and no more: a cancelled scan should fall quiet within seconds. */
const TERMINATION_GRACE_MS = 3000;

export interface Launch {
  command: string;
  args: string[];
  /** The working directory. It belongs to this launch alone, and is deleted with it. */
  directory: string;
  env: Record<string, string>;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface ProcessGroup {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Resolves once the leader has exited and whatever it left in its group has been killed. */
  exited: Promise<Exit>;
  /** Asks the whole group to end, and kills it if the leader does not. */
  terminate(): Promise<void>;
}

/** Starts a command as the leader of a new process group, so that its children can be stopped with it. */
export async function startProcessGroup({ command, args, directory, env }: Launch): Promise<ProcessGroup> {
  const leader = spawn(command, args, { cwd: directory, env, detached: true });
  const groupId = leader.pid;
  if (groupId === undefined) throw (await once(leader, 'error'))[0];
  const watchdog = startWatchdog(groupId, directory);

  let isGone = false;
  const signalGroup = (signal: NodeJS.Signals) => {
    try {
      // The id of a group that is gone may by now be someone else's.
      if (!isGone) process.kill(-groupId, signal);
    } catch {
      // The group is already empty.
    }
  };

  const exited = new Promise<Exit>((resolve) => {
    leader.once('exit', (code, signal) => {
      signalGroup('SIGKILL');
      isGone = true;
      resolve(dismissWatchdog(watchdog).then(() => ({ code, signal })));
    });
  });

  return {
    stdin: leader.stdin,
    stdout: leader.stdout,
    stderr: leader.stderr,
    exited,
    async terminate() {
      signalGroup('SIGTERM');
      if (!(await settlesWithin(TERMINATION_GRACE_MS, exited))) signalGroup('SIGKILL');
    },
  };
}
