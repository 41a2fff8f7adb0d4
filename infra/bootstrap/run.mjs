import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { ROOT } from './repository.mjs';

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Runs a program at the repository's root, with the installed tools on its PATH. Rejects if it fails.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {object} [options]
 * @param {boolean} [options.quiet] A quiet program is only heard if it fails.
 * @param {NodeJS.ProcessEnv} [options.env]
 * @param {() => Promise<void>} [options.cleanUp] Runs once the program has gone, after Ctrl-C too.
 */
export async function run(program, args, { quiet = false, env, cleanUp } = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: {
      ...process.env,
      ...env,
      PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    // A process group of its own lets one signal reach everything that it starts.
    detached: true,
  });
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (/** @type {Buffer} */ chunk) => output.push(chunk));
  }

  await closeWithUs(child, cleanUp);
  if (child.exitCode === 0) return;
  process.stderr.write(Buffer.concat(output));
  const ending = child.signalCode ?? `exit code ${String(child.exitCode)}`;
  throw new Error(`"${[program, ...args].join(' ')}" failed (${ending}).`);
}

/**
 * Waits for the child to end. A signal to stop is passed on to it, and takes effect here once it has gone.
 *
 * @param {import('node:child_process').ChildProcess} child
 * @param {() => Promise<void>} [cleanUp]
 */
async function closeWithUs(child, cleanUp) {
  /** @type {NodeJS.Signals | undefined} */
  let received;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    received = signal;
    try {
      if (child.pid !== undefined) process.kill(-child.pid, signal);
    } catch {
      // The whole group has ended already.
    }
  };

  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  try {
    await once(child, 'close');
    await cleanUp?.();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  }
  if (received) process.kill(process.pid, received);
}
