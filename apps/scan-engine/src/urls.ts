import { MASK, MAX_TARGET_URL_LENGTH, visibilityOfHost } from '@sortie/domain';

/** A name that no site has, for control requests. */
export const MISSING_PAGE = 'sortie-no-such-page';

/** The web address that a reference leads to, without the parts that differ between visits. */
export function resolveUrl(reference: string | null | undefined, base: URL): URL | undefined {
  if (typeof reference !== 'string' || reference.length > MAX_TARGET_URL_LENGTH) return undefined;
  const url = URL.parse(reference, base.href);
  if (!url || !/^https?:$/.test(url.protocol) || url.href.length > MAX_TARGET_URL_LENGTH) return undefined;
  url.hash = '';
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '');
  // A key that the app writes into its links is added again on sending, if it is the login's.
  for (const [name, value] of [...url.searchParams]) if (value.includes(MASK)) url.searchParams.delete(name);
  return url;
}

export const isLoopback = (url: URL): boolean => visibilityOfHost(url.hostname) === 'localhost';

/** Browsers treat loopback as secure, since its traffic never crosses a network. */
export const isCleartext = (url: URL): boolean => url.protocol === 'http:' && !isLoopback(url);

/** For evidence, since a query may hold a token. */
export const withoutQuery = (url: URL): string => url.origin + url.pathname;

export const usualSourceMapOf = (script: URL): URL => new URL(`${withoutQuery(script)}.map`);

export function withParameter(url: URL, name: string, value: string): URL {
  const changed = new URL(url);
  changed.searchParams.set(name, value);
  return changed;
}
