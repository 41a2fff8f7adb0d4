import { memoized } from '../memoized.js';
import { asServersRead, percentDecoded, scopePathOf } from '../server-paths.js';
import { matchesWildcards } from '../wildcards.js';
import { readingsOf } from './readings.js';

/** The end of `/admin/` or `/admin/*`. */
const FOLDER_END = /(?<=[^/*])\/\**$/;

// Letter case is ignored: skipping a page too many is safer than calling a forbidden one.
const patternsOf = memoized((entry) =>
  readingsOf(entry).map((prefix) => `${percentDecoded(prefix).toLowerCase()}*`),
);

/** Whether a URL starts with a prefix that one of the entries may mean. A folder includes its own page. */
export function isExcluded(url: URL, excludePaths: readonly string[]): boolean {
  if (excludePaths.length === 0) return false;
  const spellings = spellingsOf(url);
  return excludePaths
    .flatMap(patternsOf)
    .some((pattern) => spellings.some((spelling) => matchesWildcards(spelling, pattern)));
}

function spellingsOf({ pathname, search }: URL): string[] {
  const read = asServersRead(pathname);
  const paths = [pathname, read, read.endsWith('/') ? read.slice(0, -1) : `${read}/`];
  const queries = [search, percentDecoded(search.replaceAll('+', ' '))];
  return [...new Set(paths.flatMap((path) => queries.map((query) => (path + query).toLowerCase())))];
}

/** The entries as plain prefixes. For a target at `/shop`, `/admin` can only mean `/shop/admin` as well. */
export function spellOutExclusions(excludePaths: readonly string[], scanUrl: URL): string[] {
  const folder = scopePathOf(scanUrl);
  const liesOutside = (prefix: string): boolean => {
    const [fixed = '', within = ''] = [prefix.split(/[*?]/)[0] ?? '', folder].map((path) =>
      percentDecoded(path).toLowerCase(),
    );
    return !fixed.startsWith(within) && !within.startsWith(fixed);
  };
  const prefixes = excludePaths
    .flatMap(readingsOf)
    .flatMap((prefix) => (liesOutside(prefix) ? [prefix, folder + prefix.slice(1)] : prefix));
  return [...new Set(prefixes)];
}

/** For a reader that knows only prefixes, and so cannot exclude a folder's own page in any narrower way. */
export const withoutFolderEnds = (prefixes: readonly string[]): string[] => [
  ...new Set(prefixes.map((prefix) => prefix.replace(FOLDER_END, ''))),
];
