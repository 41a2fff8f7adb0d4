import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterEach, expect } from '@jest/globals';
import { eventually } from '@sortie/testing';

const BIN = fileURLToPath(new URL('../../../standalone/bin/sortie.js', import.meta.url));

/** Returns a function that starts the built `sortie` command. What a test leaves running is stopped after it. */
export function useSortieCommand() {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((command) => command.stop())));

  return (args, settings = {}) => {
    // The developer's own SVC_ settings could point at a real installation.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('SVC_'));
    const child = spawn(process.execPath, [BIN, ...args], {
      env: { ...Object.fromEntries(inherited), ...settings },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));

    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    const command = {
      ended,
      untilSaid: (text) => eventually(() => expect(output.stdout + output.stderr).toContain(text)),
      stop(signal = 'SIGTERM') {
        child.kill(signal);
        return ended;
      },
    };
    started.push(command);
    return command;
  };
}
