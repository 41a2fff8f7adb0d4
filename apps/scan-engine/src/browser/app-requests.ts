import { tryJson } from '@sortie/domain';
import type { BrowserRequest } from '@sortie/engine-kit/browser';
import type { AppRequest } from '../crawl/app-request.js';

/** The browser's own, and those that the client sets. */
const NOT_THE_APPS =
  /^(host|connection|content-(length|type)|cookie|user-agent|accept-(encoding|language)|referer|sec-.*|if-.*|cache-control|pragma|priority|upgrade.*)$/;
const CACHE_BUSTER =
  /^(_|_?t|_?ts|_dc|timestamp|cb|cache_?bust(er)?|no_?cache|r|rand(om)?|rnd)=(\d{10,13}|0\.\d{8,})$/i;

/** Without what only keeps caches from answering, which would give it a new URL in every scan. */
export function withoutCacheBusters(url: URL): URL {
  const steady = new URL(url);
  const pairs = url.search.slice(1).split('&');
  steady.search = pairs.filter((pair) => !CACHE_BUSTER.test(pair)).join('&');
  return steady;
}

/** A socket, or the polling that stands in for one. Its URL is good for one connection only. */
export const isChannel = ({ kind, url }: BrowserRequest): boolean =>
  kind === 'socket' || kind === 'message' || url.searchParams.get('transport') === 'polling';

/** Its headers and body. The client adds the login's headers again, as they are by then. */
export function contentOf(
  { headers, body }: BrowserRequest,
  loginHeaders: string[],
): Pick<AppRequest, 'headers' | 'body'> {
  const own = Object.entries(headers).filter(
    ([name]) => !NOT_THE_APPS.test(name) && !loginHeaders.includes(name),
  );
  const type = headers['content-type'] ?? 'text/plain';
  return {
    headers: Object.fromEntries(own),
    body: body.length > 0 ? { type, text: body.toString() } : undefined,
  };
}

/** Tells apart the requests to one route: by their GraphQL operation, or else the names of their fields. */
export function variantOf({ body }: AppRequest): string {
  if (body?.type.includes('urlencoded')) return [...new URLSearchParams(body.text).keys()].sort().join();
  const json = tryJson(body?.text ?? '');
  if (typeof json !== 'object' || json === null) return '';
  return 'query' in json && typeof json.query === 'string' ? json.query : Object.keys(json).sort().join();
}
