import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { UsageError } from '../exit-error.js';

export const ask = (question: string): Promise<string> => readLine(question, process.stderr);

/** The terminal echoes nothing while readline has it, and readline's own echo goes nowhere. */
export async function askSecretly(question: string): Promise<string> {
  const answer = readLine('', new Writable({ write: (_chunk, _encoding, done) => done() }));
  process.stderr.write(question);
  return answer.finally(() => process.stderr.write('\n'));
}

function readLine(question: string, output: Writable): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  return new Promise((resolve, reject) => {
    // Ctrl-C and Ctrl-D both close it.
    terminal.once('close', () => reject(new UsageError('Cancelled.')));
    terminal.question(question, (answer) => {
      resolve(answer);
      terminal.close();
    });
  });
}
