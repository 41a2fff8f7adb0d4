import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { messageOf } from '@sortie/domain';
import type { Launch } from './prepare.js';

/** Time for a tool to write out what it has found. */
const GRACE_MS = 3000;

// Nothing is written to this shell, so `read` returns only when the wrapper has died.
const WATCHDOG = 'read -r _; kill -s KILL -- "-$0"';

export interface ProcessGroup {
  stdout: Readable;
  stderr: Readable;
  /** The exit code, or the name of the signal, once the tool has ended and its children have been killed. */
  ended: Promise<number | string>;
  stop: () => void;
}

/**
 * The tool leads a group of its own, so that it can be stopped with its children while the wrapper goes on.
 * That puts it beyond the runner's signals, so a watchdog kills the group if the wrapper is killed.
 */
export async function startProcessGroup({ command, args, env, folder }: Launch): Promise<ProcessGroup> {
  const tool = spawn(command, args, { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const groupId = tool.pid;
  if (groupId === undefined) {
    const [error] = (await once(tool, 'error')) as [NodeJS.ErrnoException];
    const reason = error.code === 'ENOENT' ? 'there is no such program' : messageOf(error);
    throw new Error(`${command} could not be started: ${reason}.`);
  }

  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, String(groupId)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Only an image can lack a shell, and the end of its container ends the tool.
  watchdog.on('error', () => undefined);

  let isGone = false;
  const signalGroup = (signal: NodeJS.Signals) => {
    try {
      if (!isGone) process.kill(-groupId, signal);
    } catch {
      // The group is already empty.
    }
  };

  return {
    stdout: tool.stdout,
    stderr: tool.stderr,
    ended: new Promise((resolve) => {
      tool.once('exit', (code, signal) => {
        signalGroup('SIGKILL');
        isGone = true;
        watchdog.kill('SIGKILL');
        resolve(code ?? String(signal));
      });
    }),
    stop() {
      signalGroup('SIGTERM');
      setTimeout(signalGroup, GRACE_MS, 'SIGKILL').unref();
    },
  };
}
