import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { finished } from 'node:stream/promises';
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

/** Starts a command as the leader of a new process group, so that its children can be stopped with it. */
export async function startProcessGroup(launch: Launch) {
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
    /** Resolves once the leader has exited and whatever it left in its group has been killed. */
    exited,
    /** Asks the whole group to end, and kills it if the leader does not. */
    terminate: () => {
      signalGroup('SIGTERM');
      setTimeout(signalGroup, TERMINATION_GRACE_MS, 'SIGKILL').unref();
    },
    /** Waits for the output's end. A process that left the group may hold it open, so after `ms` it fails with `reason`. */
    async drain(reading: Promise<unknown>, ms: number, reason: string): Promise<void> {
      const giveUp = setTimeout(() => {
        leader.stdout.destroy(new Error(reason));
        leader.stderr.destroy();
      }, ms);
      await Promise.allSettled([reading, finished(leader.stderr)]);
      clearTimeout(giveUp);
    },
  };
}
