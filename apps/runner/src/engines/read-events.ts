import { setImmediate } from 'node:timers/promises';
import {
  isResultEvent,
  type JobEvent,
  jobEvent,
  reportedFinding,
  MAX_BATCH_BYTES,
  MEBIBYTE,
  type SecretEvent,
  secretEvent,
} from '@sortie/contracts';
import { tryJson } from '@sortie/domain';
import { MAX_PAYLOAD_BYTES, sizeOf } from '../jobs/event-queue.js';
import { failed } from '../jobs/job-ending.js';
import type { JobSecrets } from '../support/redact.js';
import { firstProblemOf } from '../support/validation.js';

const EXCERPT_LENGTH = 80;
/** Over five a second, through the longest scan. */
const MAX_LINES_WITHOUT_RESULT = 500_000;
/** Each one slows the masking of all that follows. */
const MAX_SECRET_CHARACTERS = 262_144;

/** The events in an engine's output. Throws at the first bad line, having yielded all that came before. */
export async function* readEvents(
  output: AsyncIterable<Buffer>,
  secrets: JobSecrets,
  maxMib: number,
): AsyncGenerator<JobEvent> {
  let results = 0;
  let secretCharacters = 0;

  for await (const lines of readLines(output, maxMib)) {
    for (const line of lines) {
      if (line.number - results > MAX_LINES_WITHOUT_RESULT) {
        throw flooded(`${MAX_LINES_WITHOUT_RESULT} lines that hold no finding or coverage`);
      }
      const event = line.text === '' ? undefined : toEvent(line, secrets);
      // A job's status is for the runner to report.
      if (!event || event.type === 'status') continue;

      if (event.type === 'secret') {
        secretCharacters += event.value.length;
        if (secretCharacters > MAX_SECRET_CHARACTERS)
          throw flooded(`${MAX_SECRET_CHARACTERS} characters of secrets`);
        secrets.add(event.value);
      } else {
        if (isResultEvent(event)) results++;
        yield event;
      }
    }
  }
}

function parseJson({ number, text }: Line, { redact }: JobSecrets): unknown {
  const content = tryJson(text);
  if (content !== undefined) return content;
  // A cut-off `secret` line holds a value that is not known yet.
  const shown = redact(text).replace(/("secret").*/, '$1');
  const excerpt = JSON.stringify(shown.slice(0, EXCERPT_LENGTH));
  throw badLine(number, `is not JSON: ${excerpt}. An engine's logs belong on standard error.`);
}

/** Redacts after JSON's escapes are undone and before long text is cut, as either could disguise a secret. */
function toEvent(line: Line, secrets: JobSecrets): JobEvent | SecretEvent {
  const content = parseJson(line, secrets);
  const { data: parsed, error } =
    (content as { type?: unknown } | null)?.type === 'secret'
      ? secretEvent.safeParse(content)
      : jobEvent.safeParse(redacted(content, '', secrets, 0));
  if (error) throw badLine(line.number, `is not a valid event (${firstProblemOf(error)}).`);
  const event = parsed.type === 'finding' ? withFormerAnchor(parsed, secrets) : parsed;
  // Repairing broken text makes it longer, so a line that fitted may give an event that does not.
  if (sizeOf(event) > MAX_PAYLOAD_BYTES) throw tooLong(line.number);
  return event;
}

type FindingEvent = Extract<JobEvent, { type: 'finding' }>;

/** The server may have the finding under an anchor that was masked as free text, and it keeps its id. */
function withFormerAnchor(event: FindingEvent, { redact }: JobSecrets): FindingEvent {
  const { title, affectedUrl, tool, ruleId, scope, anchor, method, parameter, cweId, formerly } =
    event.finding;
  const former = formerly ?? { title, affectedUrl, tool, ruleId, scope, anchor, method, parameter, cweId };
  const masked = former.anchor && redact(former.anchor);
  if (masked === former.anchor) return event;
  const finding = reportedFinding.safeParse({
    ...event.finding,
    formerly: { ...former, anchor: masked },
  }).data;
  return finding ? { ...event, finding } : event;
}

/** No field of an event lies deeper, so whatever does would be dropped anyway. */
const MAX_DEPTH = 4;

function redacted(value: unknown, name: string, secrets: JobSecrets, depth: number): unknown {
  if (typeof value === 'string') return secrets.redactField(name, value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return value.map((item) => redacted(item, name, secrets, depth + 1));
  // A package's fields have common names, so they go by the package's.
  const nameOf = (key: string) => (name === 'component' ? name : key);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, redacted(item, nameOf(key), secrets, depth + 1)]),
  );
}

const NEWLINE = 0x0a;

interface Line {
  number: number;
  text: string;
}

const badLine = (number: number, problem: string) =>
  failed(`Line ${number} of the engine's output ${problem}`);
const flooded = (what: string) => failed(`The engine flooded its output with over ${what}.`);
const tooLong = (number: number) =>
  badLine(number, `is too long: an event must fit in a batch of ${MAX_BATCH_BYTES / MEBIBYTE} MiB.`);

/**
 * The whole lines of each chunk. Not node:readline, which would buffer a line that never ends, and reads ahead of
 * its consumer.
 */
async function* readLines(output: AsyncIterable<Buffer>, maxMib: number): AsyncGenerator<Line[]> {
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
