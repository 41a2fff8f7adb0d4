import type { Readable } from 'node:stream';
import type { EngineJob, JobEvent } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { type Exit, startProcessGroup } from '@sortie/engine-kit';
import { failed } from '../jobs/job-ending.js';
import type { JobSecrets, Redact } from '../support/redact.js';
import { onAbort } from '../support/waiting.js';
import type { PreparedEngine } from './engines.js';
import { readEvents } from './read-events.js';

/** How long a process that left the group may hold the output open. */
const DRAIN_MS = 2000;
const STDERR_TAIL_LENGTH = 2000;
const STDERR_KEPT_LENGTH = 65_536;

interface EngineContext {
  /** While `add` is pending the engine's output goes unread, so a fast engine waits for a slow server. */
  sink: { add(event: JobEvent, stopWaiting: AbortSignal): Promise<void> };
  secrets: JobSecrets;
  maxOutputMib: number;
  signal: AbortSignal;
}

/** Speaks the engine protocol with one process. However it ends, nothing of the engine is left running. */
export async function runEngine(
  launch: PreparedEngine,
  job: EngineJob,
  context: EngineContext,
): Promise<void> {
  const { sink, secrets, maxOutputMib, signal } = context;
  signal.throwIfAborted();
  const engine = await startProcessGroup(launch).catch((error: unknown) => {
    throw failed(
      `The engine could not be started (${messageOf(error)}). Check that it can run on this host.`,
    );
  });
  const stopListening = onAbort(signal, engine.terminate);

  // An engine is free to exit without reading its job; its exit code says how that went.
  engine.stdin.on('error', () => undefined).end(`${JSON.stringify(job)}\n`);
  const stderrTail = keepTail(engine.stderr, secrets.redact);

  const gone = new AbortController();
  const reading = (async () => {
    for await (const event of readEvents(engine.stdout, secrets, maxOutputMib)) {
      await sink.add(event, gone.signal);
    }
  })();
  const badOutput = reading.catch((error: unknown) => {
    engine.terminate();
    return failed(messageOf(error));
  });

  const exit = await engine.exited;
  stopListening();
  // Only the pipe's contents remain, so they are queued without waiting for the uploader to have room.
  gone.abort();
  await engine.drain(
    reading,
    DRAIN_MS,
    'The engine left a process outside its group that holds its output open.',
  );
  engine.stdin.destroy();

  const outputFailure = await badOutput;
  // An interrupted engine may well exit with 0, and that is no completed scan.
  signal.throwIfAborted();
  // A bad line is the cause of the exit, unless the output had already ended: then a crash cut it short.
  const hasCrashed = exit.code !== 0 && (!outputFailure || engine.stdout.readableEnded);
  if (hasCrashed) throw failed(describeCrash(exit, launch, stderrTail()));
  if (outputFailure) throw outputFailure;
}

function keepTail(stream: Readable, redact: Redact): () => string {
  let kept = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    kept = (kept + text).slice(-STDERR_KEPT_LENGTH);
  });
  // Redacted last, when every secret is known, and before the cut, or the end of one could survive.
  return () => redact(kept).slice(-STDERR_TAIL_LENGTH).trim();
}

function describeCrash({ code, signal }: Exit, { exitHints }: PreparedEngine, stderrTail: string): string {
  const hint = code === null ? undefined : exitHints?.[code];
  const how = signal
    ? `was killed by ${signal}`
    : `exited with code ${String(code)}${hint ? ` (${hint})` : ''}`;
  return stderrTail
    ? `The engine ${how}. Its standard error ended with:\n${stderrTail}`
    : `The engine ${how}.`;
}
