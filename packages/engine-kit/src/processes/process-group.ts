import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { dismissWatchdog, type Remains, startWatchdog } from './watchdog.js';

/** Time to write out what was found, and no more: a cancelled scan should fall quiet within seconds. */
const TERMINATION_GRACE_MS = 3000;

export interface Launch extends Remains {
  command: string;
  args: string[];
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
  terminate: () => void;
}

/** Starts a command as the leader of a new process group, so that its children can be stopped with it. */
export async function startProcessGroup(launch: Launch): Promise<ProcessGroup> {
  const { command, args, directory, env } = launch;
  const leader = spawn(command, args, { cwd: directory, env, detached: true });
  const groupId = leader.pid;
  if (groupId === undefined) throw (await once(leader, 'error'))[0];
  const watchdog = startWatchdog(groupId, launch);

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
    terminate() {
      signalGroup('SIGTERM');
      setTimeout(signalGroup, TERMINATION_GRACE_MS, 'SIGKILL').unref();
    },
  };
}
