import { asServersRead, scopePathOf } from './server-paths.js';

export { isExcluded, spellOutExclusions, withoutFolderEnds } from './excluded-paths/matching.js';
export { pathOfEntry, problemWithEntry, splitPaths } from './excluded-paths/typed.js';
export { scopePathOf };

/** Whether a URL lies within the target's origin and path. */
export function isInScope(url: URL, scanUrl: URL): boolean {
  if (url.origin !== scanUrl.origin || url.username || url.password) return false;
  const scopePath = scopePathOf(scanUrl);
  return (
    `${url.pathname}/`.startsWith(scopePath) &&
    `${asServersRead(url.pathname)}/`.startsWith(asServersRead(scopePath))
  );
}
