import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MAX_IMPORT_BYTES } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { cutShortAt, invalidAt, tooLarge } from '../file-error.js';
import { asSize } from '../limits.js';
import { peekBytes } from './peek.js';

/** Limits are checked between chunks, so no chunk may be large. */
const CHUNK_BYTES = 65_536;

/** The file's bytes, gunzipped if need be, in small chunks and within the size limit. */
export async function* unpack(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { head, chunks } = await peekBytes(limited(bytes, 'The file is'));
  const isGzip = head[0] === 0x1f && head[1] === 0x8b;
  yield* isGzip ? limited(gunzip(chunks), 'Once unpacked, the file is') : chunks;
}

async function* limited(bytes: AsyncIterable<Uint8Array>, subject: string): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_IMPORT_BYTES) throw tooLarge(`${subject} larger than ${asSize(MAX_IMPORT_BYTES)}`);
    for (let start = 0; start < chunk.length; start += CHUNK_BYTES) {
      yield chunk.subarray(start, start + CHUNK_BYTES);
    }
  }
}

async function* gunzip(packed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const unpacked = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure of either stream comes out of the iteration below.
  pipeline(Readable.from(packed), unpacked, () => undefined);
  try {
    yield* unpacked as AsyncIterable<Uint8Array>;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const position = `byte ${numeral(unpacked.bytesWritten)}`;
    if (code === 'Z_BUF_ERROR') throw cutShortAt(position, 'gzip data');
    if (code === 'Z_DATA_ERROR') {
      throw invalidAt(`or after ${position}`, 'the gzip data is damaged', 'Compress it again');
    }
    throw error;
  }
}
