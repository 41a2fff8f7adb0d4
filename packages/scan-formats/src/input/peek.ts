import { HEAD_LENGTH } from '../limits.js';

export const peekBytes = (source: AsyncIterable<Uint8Array>) =>
  peek(source, (chunks) => Buffer.concat(chunks).subarray(0, HEAD_LENGTH));

export const peekText = (source: AsyncIterable<string>) =>
  peek(source, (chunks) => chunks.join('').slice(0, HEAD_LENGTH));

/** Gives the first `HEAD_LENGTH` units, however the stream was divided, and the whole stream from its beginning. */
async function peek<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  headOf: (chunks: Chunk[]) => Chunk,
) {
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
