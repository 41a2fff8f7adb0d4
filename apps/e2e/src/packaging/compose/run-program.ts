import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';

/** Runs a command to its end, and gives its standard output as bytes. A failure holds its code and what it said. */
export async function runProgram([program, ...args], { input = '', ...options } = {}) {
  const child = spawn(program, args, options);
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code === 0) return stdout;
  const message = `${[program, ...args].join(' ')} exited with ${code}:\n${stdout.toString()}${stderr}`;
  throw Object.assign(new Error(message), { code, stderr });
}
