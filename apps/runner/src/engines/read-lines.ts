import { setImmediate } from 'node:timers/promises';
import { MAX_BATCH_BYTES, MEBIBYTE } from '@sortie/contracts';
import { MAX_PAYLOAD_BYTES } from '../jobs/event-queue.js';
import { failed } from '../jobs/job-ending.js';

const NEWLINE = 0x0a;

export interface Line {
  number: number;
  text: string;
}

export const badLine = (number: number, problem: string) =>
  failed(`Line ${number} of the engine's output ${problem}`);
export const flooded = (what: string) => failed(`The engine flooded its output with over ${what}.`);
export const tooLong = (number: number) =>
  badLine(number, `is too long: an event must fit in a batch of ${MAX_BATCH_BYTES / MEBIBYTE} MiB.`);

/**
 * The whole lines of each chunk. Not node:readline, which would buffer a line that never ends, and reads ahead of
 * its consumer.
 */
export async function* readLines(output: AsyncIterable<Buffer>, maxMib: number): AsyncGenerator<Line[]> {
  let number = 1;
  let unfinished: Buffer[] = [];
  let unfinishedBytes = 0;
  let totalBytes = 0;
  const linesOf = (pieces: Buffer[]): Line[] =>
    Buffer.concat(pieces)
      .toString()
      .split('\n')
      .map((text) => ({ number: number++, text: text.trim() }));

  for await (const chunk of output) {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end !== -1) {
      yield linesOf([...unfinished, chunk.subarray(0, end)]);
      unfinished = [];
      unfinishedBytes = 0;
    }
    unfinished.push(chunk.subarray(end + 1));
    unfinishedBytes += chunk.length - end - 1;
    if (unfinishedBytes > MAX_PAYLOAD_BYTES) throw tooLong(number);

    totalBytes += chunk.length;
    if (totalBytes > maxMib * MEBIBYTE)
      throw flooded(`${maxMib} MiB, the runner's SVC_RUNNER_MAX_OUTPUT_MIB`);
    // A flood always has the next chunk ready, and would keep the other scans from renewing their leases.
    await setImmediate();
  }
  yield linesOf(unfinished);
}
