import assert from 'node:assert';
import { pipeline } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import type { FileReference } from '@sortie/contracts';
import { type Bus, readFile, ServiceError } from '@sortie/service-kit';
import type { MergedFinding } from '../ingest/merge-findings.js';
import type { ReadFile, ReadRequest, WorkerMessage } from './worker-messages.js';

/** A thread needs built code, and this path finds it from `src` as well as from `dist`. */
const WORKER_FILE = new URL('../../dist/imports/worker.js', import.meta.url);
const WORKER_HEAP_MEGABYTES = 1024;

export interface Upload extends ReadFile {
  chunks: Iterable<MergedFinding[]>;
}

/** Reads the whole file before anything is stored, so that a bad one costs the database nothing. */
export async function readUpload(bus: Bus, file: FileReference, request: ReadRequest): Promise<Upload> {
  const worker = new Worker(WORKER_FILE, {
    workerData: request,
    stdin: true,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MEGABYTES },
  });
  const { stdin } = worker;
  assert(stdin);
  const chunks: Uint8Array[] = [];

  try {
    return await new Promise<Upload>((resolve, reject) => {
      worker.on('message', (message: WorkerMessage) => {
        if ('chunk' in message) chunks.push(message.chunk);
        else if ('file' in message) resolve({ ...message.file, chunks: decodeEach(chunks) });
        else reject(new ServiceError(message.refusal.code, message.refusal.message));
      });
      worker.on('error', (error: NodeJS.ErrnoException) =>
        reject(
          error.code === 'ERR_WORKER_OUT_OF_MEMORY'
            ? new ServiceError('payload_too_large', 'The file takes too much memory to read. Split it.')
            : error,
        ),
      );
      worker.on('exit', () => reject(new Error('The reader ended without a result')));
      pipeline(readFile(bus, file), stdin).catch(reject);
    });
  } finally {
    stdin.destroy();
    await worker.terminate();
  }
}

/** Each chunk is let go as soon as it has been stored. */
function* decodeEach(chunks: Uint8Array[]): Generator<MergedFinding[]> {
  for (let chunk; (chunk = chunks.shift());)
    yield JSON.parse(new TextDecoder().decode(chunk)) as MergedFinding[];
}
