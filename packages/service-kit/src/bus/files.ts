import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { type FileReference, MEBIBYTE } from '@sortie/contracts';
import { MINUTE } from '../clock.js';
import { unavailable } from '../errors.js';
import { newId } from '../tokens.js';
import { blobStore } from './blob-store.js';
import type { Bus } from './bus.js';

/** The expiry outlasts the slowest upload and the longest deadline together. */
export const files = blobStore('sortie-files', 15 * MINUTE);
/** The client's own streams hold a whole object in memory, so a file is many small objects. */
const PART_BYTES = 2 * MEBIBYTE;
/** Each file has a key of its own, so the counter can always start at zero. */
const CIPHER = 'aes-256-ctr';
const COUNTER = Buffer.alloc(16);

type Content = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/**
 * Stores a file for another service to read. Scanner files hold cookies and NATS writes to disk,
 * so it is encrypted under a key that only the reference holds.
 */
export async function putFile(bus: Bus, content: Content): Promise<FileReference> {
  // While it reconnects, the client would hold the first part until its deadline.
  if (!bus.isConnected()) throw unavailable('NATS');
  const key = randomBytes(32);
  const cipher = createCipheriv(CIPHER, key, COUNTER);
  const hash = createHash('sha256');
  const file = { name: newId(), parts: 0, size: 0 };

  try {
    for await (const part of inParts(content)) {
      hash.update(part);
      file.size += part.length;
      await files.put(bus, `${file.name}-${file.parts++}`, cipher.update(part));
    }
  } catch (error) {
    await deleteFile(bus, file);
    throw error;
  }
  return { ...file, key: key.toString('hex'), sha256: hash.digest('hex') };
}

export async function* readFile(bus: Bus, file: FileReference): AsyncGenerator<Buffer> {
  const decipher = createDecipheriv(CIPHER, Buffer.from(file.key, 'hex'), COUNTER);
  for (const name of partNamesOf(file)) yield decipher.update(await files.get(bus, name));
}

/** Reads a file whole, and deletes it. */
export async function takeFile(bus: Bus, file: FileReference): Promise<Buffer<ArrayBuffer>> {
  const parts: Buffer[] = [];
  for await (const part of readFile(bus, file)) parts.push(part);
  await deleteFile(bus, file);
  return Buffer.concat(parts);
}

export async function deleteFile(bus: Bus, file: Pick<FileReference, 'name' | 'parts'>): Promise<void> {
  if (bus.isConnected()) await files.delete(bus, partNamesOf(file));
}

const partNamesOf = ({ name, parts }: Pick<FileReference, 'name' | 'parts'>): string[] =>
  Array.from({ length: parts }, (_, index) => `${name}-${index}`);

async function* inParts(content: Content): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of content) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    pieces.push(bytes);
    size += bytes.length;
    if (size < PART_BYTES) continue;
    yield Buffer.concat(pieces);
    [pieces, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(pieces);
}
