import { text } from 'node:stream/consumers';
import { messageOf, toPlainLine } from '@sortie/domain';
import { eventWriter } from './output/event-writer.js';
import { parseJob } from './parse-job.js';
import { scan } from './scan.js';

function fail(reason: string): never {
  console.error(toPlainLine(reason));
  process.exit(1);
}

// The default action ends the process even in the middle of parsing, which a handler could not.
// The first process of a container has no default action.
if (process.pid === 1) process.on('SIGTERM', () => fail('The scan was stopped.'));
process.stdout.on('error', () => fail('The scan stopped because nothing reads its output.'));

try {
  await scan(parseJob(await text(process.stdin)), eventWriter(process.stdout));
} catch (error) {
  fail(messageOf(error));
}
