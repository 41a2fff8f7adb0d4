import { text } from 'node:stream/consumers';
import type { EngineJob } from '@sortie/contracts';
import { messageOf, toPlainLine } from '@sortie/domain';
import { type Emit, eventWriter } from './event-writer.js';
import { parseJob } from './parse-job.js';

function fail(reason: string): never {
  console.error(toPlainLine(reason));
  process.exit(1);
}

/** Makes this process an engine: the job comes on standard input, and what `scan` throws fails it. */
export async function runAsEngine(scan: (job: EngineJob, emit: Emit) => Promise<void>): Promise<void> {
  // The default action ends the process even in the middle of parsing, which a handler could not.
  // The first process of a container has no default action.
  if (process.pid === 1) process.on('SIGTERM', () => fail('The scan was stopped.'));
  process.stdout.on('error', () => fail('The scan stopped because nothing reads its output.'));

  try {
    await scan(parseJob(await text(process.stdin)), eventWriter(process.stdout));
  } catch (error) {
    fail(messageOf(error));
  }
}
