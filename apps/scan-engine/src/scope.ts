import type { ScanRules } from '@sortie/contracts';
import { isExcluded, isInScope, scopePathOf } from '@sortie/domain';
import { soundsStateChanging } from './state-changing.js';
import { isLoopback, resolveUrl } from './urls.js';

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
}

export function scopeOf(start: URL, rules: ScanRules, plainHttpUrl = plainHttpUrlOf(start)): Scope {
  const root = new URL(start.origin + scopePathOf(start));
  const seeds = (rules.seedUrls ?? []).flatMap((seed) => resolveUrl(seed, start) ?? []);
  const openApiUrl = resolveUrl(rules.openApiUrl, start);
  const namedByUser = new Set([start, ...seeds].map(({ href }) => href));

  const allows = (url: URL): boolean => {
    if (isExcluded(url, rules.excludePaths ?? [])) return false;
    if (url.href === plainHttpUrl?.href) return true;
    if (url.href === openApiUrl?.href) return url.origin === start.origin;
    if (!isInScope(url, start)) return false;
    return namedByUser.has(url.href) || !soundsStateChanging(url.href.slice(root.href.length));
  };
  return { start, root, seeds, openApiUrl, plainHttpUrl, allows };
}

/** Beside any port but 443, port 80 may well belong to someone else's app. */
function plainHttpUrlOf(start: URL): URL | undefined {
  if (start.protocol !== 'https:' || start.port !== '' || isLoopback(start)) return undefined;
  return new URL(`http://${start.host}${start.pathname}`);
}
