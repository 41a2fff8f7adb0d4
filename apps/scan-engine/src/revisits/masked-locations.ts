import { isMasked, MASK, matchesWildcards } from '@sortie/domain';
import type { KnownLocation } from './known-locations.js';

/**
 * The server keeps no secret that a URL held, so such a location is found again among the app's own links. Each
 * link that it may stand for is tested. With none, the page is tried without its secret.
 */
export function withLiveUrls(
  knownLocations: readonly KnownLocation[],
  crawled: readonly { url: URL }[],
): KnownLocation[] {
  const links = crawled.map(({ url }) => url);
  return knownLocations.flatMap((known) => {
    const { url: masked } = known;
    if (!isMasked(masked)) return known;

    const secrets = [...masked.searchParams]
      .filter(([, value]) => value.includes(MASK))
      .map(([name]) => name);
    const pattern = masked.pathname.replaceAll(MASK, '*');
    const atPath = links.filter(
      ({ origin, pathname }) => origin === masked.origin && matchesWildcards(pathname, pattern),
    );
    const withSecrets = atPath.filter(({ searchParams }) => secrets.every((name) => searchParams.has(name)));
    const sources = withSecrets.length > 0 ? withSecrets : atPath;
    const isUnlinked = sources.length === 0;

    const hrefs = (isUnlinked ? [new URL(masked.pathname, masked)] : sources).map(
      (link) => filledIn(masked, secrets, link).href,
    );
    return [...new Set(hrefs)].map((href) => ({ ...known, url: new URL(href), masked, isUnlinked }));
  });
}

function filledIn(masked: URL, secrets: string[], link: URL): URL {
  const url = new URL(masked);
  url.pathname = link.pathname;
  for (const name of secrets) {
    const value = link.searchParams.get(name);
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url;
}
