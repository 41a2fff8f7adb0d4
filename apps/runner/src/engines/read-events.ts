import { type JobEvent, jobEvent, MAX_BATCH_BYTES, MEBIBYTE } from '@sortie/contracts';
import { MAX_PAYLOAD_BYTES, sizeOf } from '../jobs/event-queue.js';
import { failed } from '../jobs/job-ending.js';
import type { Redact } from '../support/redact.js';
import { firstProblemOf } from '../support/validation.js';

const NEWLINE = 0x0a;
const EXCERPT_LENGTH = 80;

interface Line {
  number: number;
  text: string;
}

const badLine = (number: number, problem: string) =>
  failed(`Line ${number} of the engine's output ${problem}`);
const tooLong = (number: number) =>
  badLine(number, `is too long: an event must fit in a batch of ${MAX_BATCH_BYTES / MEBIBYTE} MiB.`);

/** The events in an engine's output. Throws at the first bad line, having yielded all that came before. */
export async function* readEvents(output: AsyncIterable<Buffer>, redact: Redact): AsyncGenerator<JobEvent> {
  for await (const line of readLines(output)) {
    if (line.text === '') continue;
    const event = parseEvent(line, redact);
    // A job's status is for the runner to report.
    if (event.type !== 'status') yield event;
  }
}

/** Not node:readline, which would buffer a line that never ends, and reads ahead of its consumer. */
async function* readLines(output: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let number = 1;
  let pieces: Buffer[] = [];
  let bytes = 0;

  const append = (piece: Buffer) => {
    pieces.push(piece);
    bytes += piece.length;
    if (bytes > MAX_PAYLOAD_BYTES) throw tooLong(number);
  };
  const endLine = (): Line => {
    const text = Buffer.concat(pieces).toString().trim();
    pieces = [];
    bytes = 0;
    return { number: number++, text };
  };

  for await (const chunk of output) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      append(chunk.subarray(start, end));
      yield endLine();
      start = end + 1;
    }
    append(chunk.subarray(start));
  }
  yield endLine();
}

function parseEvent(line: Line, redact: Redact): JobEvent {
  const { data: event, error } = jobEvent.safeParse(parseRedacted(line, redact));
  if (error) throw badLine(line.number, `is not a valid event (${firstProblemOf(error)}).`);
  // Repairing broken text makes it longer, so a line that fitted may give an event that does not.
  if (sizeOf(event) > MAX_PAYLOAD_BYTES) throw tooLong(line.number);
  return event;
}

/** Redacts after JSON's escapes are undone and before long text is cut, as either could disguise a secret. */
function parseRedacted({ number, text }: Line, redact: Redact): unknown {
  try {
    return JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? redact(value) : value));
  } catch {
    const excerpt = JSON.stringify(redact(text).slice(0, EXCERPT_LENGTH));
    throw badLine(number, `is not JSON: ${excerpt}. An engine's logs belong on standard error.`);
  }
}
