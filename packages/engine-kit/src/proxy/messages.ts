import type { IncomingMessage, ServerResponse } from 'node:http';
import { MEBIBYTE } from '@sortie/contracts';
import { headersToReturn } from './headers.js';
import { MAX_RELAYED_BYTES } from './limits.js';
import type { RawReply } from './upstream.js';

const TEXT = /text|json|xml|script|urlencoded/i;

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_RELAYED_BYTES) throw new Error(`its body is over ${MAX_RELAYED_BYTES / MEBIBYTE} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Passes the app's reply on, with `mask` hiding the credentials where it echoes them. */
export function writeReply(response: ServerResponse, reply: RawReply, mask?: (text: string) => string): void {
  const isText = TEXT.test(reply.headers.get('content-type') ?? 'text');
  // Latin-1 maps every byte to one character and back, whatever the real encoding.
  const body = mask && isText ? Buffer.from(mask(reply.body.toString('latin1')), 'latin1') : reply.body;
  const length = response.req.method === 'HEAD' ? reply.headers.get('content-length') : String(body.length);

  response.sendDate = false;
  for (const [name, value] of headersToReturn(reply.rawHeaders))
    response.appendHeader(name, mask?.(value) ?? value);
  if (length !== null) response.setHeader('Content-Length', length);
  response.writeHead(reply.status).end(body);
}
