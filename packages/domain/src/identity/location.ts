import { routeOf } from '../urls.js';
import { parseTargetUrl } from '../target-url.js';

/** `/admin/login`, `./login`, or `admin/login`, whose first part is no host name. */
const PATH = /^(?!localhost\/)([\w-]*|\.\.?)\//i;

const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

/** Where a finding is, with everything dropped that differs between two visits to the same page. */
export function toLocation(affectedUrl: string, scope: 'page' | 'site' | 'code', scanUrl: string): string {
  if (scope === 'code') return affectedUrl.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

  const url = parseReported(affectedUrl, scanUrl);
  if (!url) return withoutQuery(affectedUrl);

  return scope === 'site' ? originOf(url) : originOf(url) + routeOf({ pathname: pathOf(url) });
}

export const originOf = (url: URL): string =>
  `${url.protocol}//${url.hostname.toLowerCase().replace(/\.$/, '')}${url.port && `:${url.port}`}`;

export const pathOf = (url: URL): string => withOneSpelling(url.pathname.replace(/;jsessionid=[^/;]*/gi, ''));

/** Scanners report whole URLs, paths on the target, and bare hosts such as `host:8080`. */
export function parseReported(affectedUrl: string, scanUrl: string): URL | null | undefined {
  if (PATH.test(affectedUrl)) return URL.parse(affectedUrl, scanUrl);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(affectedUrl)) return URL.parse(affectedUrl);

  const { url } = parseTargetUrl(withoutQuery(affectedUrl));
  if (url) url.search = /^[^?#]*(\?[^#]*)/.exec(affectedUrl)?.[1] ?? '';
  return url;
}

/** `%7e`, `%7E` and `~` are the same character. */
const withOneSpelling = (path: string): string =>
  path.replace(/%[\da-f]{2}/gi, (escape) => {
    const character = String.fromCharCode(parseInt(escape.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escape.toUpperCase();
  });
