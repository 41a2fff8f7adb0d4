import { ReadableStream } from 'node:stream/web';
import type { FileReference } from '@sortie/contracts';
import { readFile, type Runtime, ServiceError } from '@sortie/service-kit';
import { Piscina } from 'piscina';
import type { Context } from '../context.js';
import type { ReadRequest, Reply, Upload } from './worker.js';

/** A thread needs built code, and this path finds it from `src` as well as from `dist`. */
const WORKER_FILE = new URL('../../dist/imports/worker.js', import.meta.url);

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

/** Reads the whole file before anything is stored, so that a bad one costs the database nothing. */
export async function readUpload(
  { bus, readers }: Context,
  file: FileReference,
  request: ReadRequest,
): Promise<Upload> {
  // The thread gets only a copy of this error, which no longer says that it is an outage.
  let lostFile: unknown;
  const stream = ReadableStream.from(
    (async function* () {
      try {
        yield* readFile(bus, file);
      } catch (error) {
        throw (lostFile = error);
      }
    })(),
  );

  const reply = (await readers
    .run({ ...request, stream }, { transferList: [stream] })
    .catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw lostFile ?? error;
      throw new ServiceError('payload_too_large', 'The file takes too much memory to read. Split it.');
    })) as Reply;

  if ('refusal' in reply) throw new ServiceError(reply.refusal.code, reply.refusal.message);
  return reply.upload;
}
