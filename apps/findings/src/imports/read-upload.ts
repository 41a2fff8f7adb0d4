import { on } from 'node:events';
import { ReadableStream } from 'node:stream/web';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { FileReference } from '@sortie/contracts';
import { readFile, type Runtime, ServiceError } from '@sortie/service-kit';
import { Piscina } from 'piscina';
import type { Context } from '../context.js';
import type { FindingBatch } from '../store/batch.js';
import type { Message, ReadRequest, Upload } from './worker.js';

/** Bundled, which halves the time that a thread takes to start. This path finds it from `src` as well as from `dist`. */
const WORKER_FILE = new URL('../../dist/imports/worker.mjs', import.meta.url);

/** A thread stays for a while after its file, since starting one takes longer than reading most files. */
export function startReaders({ shutdown }: Runtime): Piscina {
  const readers = new Piscina({
    filename: WORKER_FILE.href,
    minThreads: 0,
    maxThreads: 3,
    idleTimeout: 30_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  shutdown.add('file readers', () => readers.destroy());
  return readers;
}

/** Hands over the batches that are left, as they are read, and then gives the rest of what the file said. */
export type BatchReader = (onBatch: (batch: FindingBatch) => Promise<void>) => Promise<Upload>;

/**
 * Reads a file on another thread while `use` stores it. `use` is called once the first batch is ready, so a file holds
 * no database connection while it waits for a thread, and a small bad one costs the database nothing.
 */
export async function readUpload<Result>(
  context: Context,
  file: FileReference,
  request: ReadRequest,
  use: (readBatches: BatchReader) => Promise<Result>,
): Promise<Result> {
  const { port1: inbox, port2: port } = new MessageChannel();
  const messages = on(inbox, 'message') as AsyncIterator<[Message]>;
  const finished = runReader(context, file, { ...request, port }).catch((error: unknown) =>
    inbox.emit('error', error),
  );

  async function next() {
    const [message] = (await messages.next()).value as [Message];
    if ('refusal' in message) throw new ServiceError(message.refusal.code, message.refusal.message);
    return message;
  }

  try {
    let message = await next();
    return await use(async (onBatch) => {
      for (; 'batch' in message; message = await next()) await onBatch(message.batch);
      return message.upload;
    });
  } finally {
    inbox.close();
    // Even if nobody is listening, so that the file keeps its turn for as long as it takes memory.
    await finished;
  }
}

async function runReader(
  { bus, readers }: Context,
  file: FileReference,
  task: ReadRequest & { port: MessagePort },
) {
  // The thread gets only a copy of this error, which no longer says that it is an outage.
  let lostFile: unknown;
  async function* bytes() {
    try {
      yield* readFile(bus, file);
    } catch (error) {
      throw (lostFile = error);
    }
  }

  const stream = ReadableStream.from(bytes());
  await readers.run({ ...task, stream }, { transferList: [stream, task.port] }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw lostFile ?? error;
    throw new ServiceError('payload_too_large', 'The file takes too much memory to read. Split it.');
  });
}
