import type { Traffic } from '../proxy/traffic.js';

const WITH_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

/** Scanners name whole URLs, paths, and bare hosts such as `example.com:443`. */
export function isOnTarget(place: string, start: URL, traffic: Traffic): boolean {
  if (WITH_SCHEME.test(place) || place.startsWith('/')) {
    const url = URL.parse(place, start.href);
    // What a tool says of a URL that the guard kept it from is about the guard.
    return url?.origin === start.origin && !traffic.wasWithheld(url.href);
  }
  const host = URL.parse(`${start.protocol}//${place}`);
  return host?.origin === start.origin || place.toLowerCase() === start.hostname;
}
