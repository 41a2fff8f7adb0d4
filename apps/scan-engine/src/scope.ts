import type { ScanRules } from '@sortie/contracts';
import { isExcluded, isInScope, MASK, scopePathOf } from '@sortie/domain';
import { type Action, actionOf } from './state-changing.js';
import { isLoopback, resolveUrl } from './urls.js';

/** Asking for one of these stalls the app, and the reply holds whatever was in its memory. */
const MEMORY_DUMP = /\/heap-?dump\/?$|\.(hprof|heapsnapshot)$|\/debug\/pprof\/./i;

/** Everything that a scan may request. */
export interface Scope {
  start: URL;
  /** The folder that the scan stays within. */
  root: URL;
  seeds: URL[];
  openApiUrl: URL | undefined;
  /** The one URL on another origin: the start page over plain HTTP. */
  plainHttpUrl: URL | undefined;
  allows: (url: URL) => boolean;
  /** What a URL sounds as if it would do, when that alone keeps it from being requested. */
  actionAt: (url: URL) => Action | undefined;
}

export function scopeOf(start: URL, rules: ScanRules, plainHttpUrl = plainHttpUrlOf(start)): Scope {
  const root = new URL(start.origin + scopePathOf(start));
  const seeds = (rules.seedUrls ?? []).flatMap((seed) => resolveUrl(seed, start) ?? []);
  const openApiUrl = resolveUrl(rules.openApiUrl, start);
  const namedByUser = new Set([start, ...seeds].map(({ href }) => href));

  // A URL that had a secret in it is no longer the site's, and its 404 would pass for a fix.
  const isRuledOut = (url: URL) => isExcluded(url, rules.excludePaths ?? []) || url.href.includes(MASK);
  const contains = (url: URL) => isInScope(url, start) && !isRuledOut(url) && !MEMORY_DUMP.test(url.pathname);
  const soundOf = (url: URL) =>
    namedByUser.has(url.href) ? undefined : actionOf(url.href.slice(root.href.length));

  const allows = (url: URL): boolean => {
    if (url.href === plainHttpUrl?.href) return !isRuledOut(url);
    if (url.href === openApiUrl?.href) return url.origin === start.origin && !isRuledOut(url);
    return contains(url) && !soundOf(url);
  };
  const actionAt = (url: URL) => (contains(url) ? soundOf(url) : undefined);
  return { start, root, seeds, openApiUrl, plainHttpUrl, allows, actionAt };
}

/** The scope without the URLs that are known in some other way to act. */
export const narrowed = (scope: Scope, actionAt: Scope['actionAt']): Scope => ({
  ...scope,
  allows: (url) => scope.allows(url) && !actionAt(url),
  actionAt: (url) => (scope.allows(url) ? actionAt(url) : scope.actionAt(url)),
});

/** Beside any port but 443, port 80 may well belong to someone else's app. */
function plainHttpUrlOf(start: URL): URL | undefined {
  if (start.protocol !== 'https:' || start.port !== '' || isLoopback(start)) return undefined;
  return new URL(`http://${start.host}${start.pathname}`);
}
