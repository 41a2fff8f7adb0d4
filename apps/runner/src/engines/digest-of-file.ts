import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** The digest by which a server pins a single-file engine. */
export async function digestOfFile(path: string): Promise<`sha256:${string}`> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return `sha256:${hash.digest('hex')}`;
}
