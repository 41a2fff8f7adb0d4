import { HEAD_LENGTH } from '../limits.js';

interface Peeked<Chunk> {
  /** The first `HEAD_LENGTH` units, however the stream was divided. */
  head: Chunk;
  /** The whole stream, from its beginning. */
  chunks: AsyncIterableIterator<Chunk>;
}

export const peekBytes = (source: AsyncIterable<Uint8Array>): Promise<Peeked<Uint8Array>> =>
  peek(source, (chunks) => Buffer.concat(chunks).subarray(0, HEAD_LENGTH));

export const peekText = (source: AsyncIterable<string>): Promise<Peeked<string>> =>
  peek(source, (chunks) => chunks.join('').slice(0, HEAD_LENGTH));

async function peek<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  headOf: (chunks: Chunk[]) => Chunk,
): Promise<Peeked<Chunk>> {
  const iterator = source[Symbol.asyncIterator]();
  const seen: Chunk[] = [];
  for (let length = 0; length < HEAD_LENGTH;) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
    length += next.value.length;
  }

  async function* replay(): AsyncGenerator<Chunk> {
    yield* seen;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head: headOf(seen), chunks: replay() };
}
