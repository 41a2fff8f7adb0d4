import type { IncomingMessage } from 'node:http';
import { PassThrough, pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
  /** False when a size cap, a time cap or the server cut it off. */
  isWhole: boolean;
}

export const ACCEPT_ENCODING = 'gzip, br';

const DECODERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export async function readReply(response: IncomingMessage, maxBytes: number): Promise<Reply> {
  const body = await readBody(response, maxBytes);
  return { status: response.statusCode ?? 0, headers: headersOf(response), ...body };
}

export const headersOf = ({ headersDistinct }: IncomingMessage): Headers =>
  new Headers(
    Object.entries(headersDistinct).flatMap(([name, values = []]) =>
      values.map((value): [string, string] => [name, value]),
    ),
  );

/** Counts bytes after decompression, so that a small reply cannot unpack into a huge one. */
async function readBody(
  response: IncomingMessage,
  maxBytes: number,
): Promise<Pick<Reply, 'body' | 'isWhole'>> {
  const decoder = DECODERS.get(response.headers['content-encoding']?.toLowerCase() ?? 'identity')?.();
  if (!decoder) {
    response.destroy();
    return { body: Buffer.alloc(0), isWhole: false };
  }

  const chunks: Buffer[] = [];
  let size = 0;
  const readSoFar = (isWhole: boolean) => ({
    body: Buffer.concat(chunks, Math.min(size, maxBytes)),
    isWhole,
  });
  try {
    // A failure of either stream is thrown by the loop, and leaving the loop destroys both.
    const decoded: AsyncIterable<Buffer> = pipeline(response, decoder, () => undefined);
    for await (const chunk of decoded) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) return readSoFar(false);
    }
    return readSoFar(true);
  } catch {
    return readSoFar(false);
  }
}
