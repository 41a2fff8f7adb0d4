import type { IncomingMessage } from 'node:http';
import type { BrowserRequest } from './policy.js';

type Kind = BrowserRequest['kind'];

const KINDS: [Kind, destination: RegExp, accept: RegExp | undefined, path: RegExp | undefined][] = [
  ['document', /^(document|i?frame|embed|object)$/, /^text\/html.*signed-exchange/, undefined],
  ['style', /^style$/, /^text\/css/, undefined],
  ['image', /^image$/, /^image\//, undefined],
  ['script', /^(script|\w*worker)$/, undefined, /\.m?js$/i],
  ['font', /^font$/, undefined, /\.(woff2?|[ot]tf)$/i],
  ['media', /^(audio|video|track)$/, undefined, /\.(mp[34]|webm|og[agv]|wav)$/i],
];

export function toBrowserRequest(url: URL, incoming: IncomingMessage, origin: string): BrowserRequest {
  const headers = Object.fromEntries(
    Object.entries(incoming.headers)
      .filter(([name]) => !name.startsWith('proxy-'))
      .map(([name, value = '']) => [name, String(value)]),
  );
  const { method = 'GET' } = incoming;
  const isExternal = url.origin !== origin;
  return { method, url, headers, body: Buffer.alloc(0), kind: kindOf(url, headers), isExternal };
}

/** Chromium says what a request is for only over HTTPS or to loopback. Elsewhere it is a guess. */
function kindOf({ pathname }: URL, headers: Record<string, string>): Kind {
  const { 'sec-fetch-dest': given, accept = '' } = headers;
  const found = KINDS.find(([, destination, accepted, path]) =>
    given === undefined ? (accepted?.test(accept) ?? path?.test(pathname)) : destination.test(given),
  );
  return found?.[0] ?? 'other';
}
