import { matchesWildcards } from './wildcards.js';

/** Any other dotted name, such as `/shop.v2`, may be a folder, and its parent somebody else's. */
const PAGE_EXTENSION = /\.([sx]?html|htm|php|aspx?|jsp|jsf|cfm|cgi|do|action)$/i;

/** The folder that a scan stays within: `/app` and `/app/index.php` both give `/app/`. */
export function scopePathOf(scanUrl: URL): string {
  const path = scanUrl.pathname;
  if (path.endsWith('/')) return path;
  return PAGE_EXTENSION.test(path) ? path.slice(0, path.lastIndexOf('/') + 1) : `${path}/`;
}

/** Whether a URL lies within the target's origin and path. */
export function isInScope(url: URL, scanUrl: URL): boolean {
  if (url.origin !== scanUrl.origin || url.username || url.password) return false;
  const scopePath = scopePathOf(scanUrl);
  return (
    `${url.pathname}/`.startsWith(scopePath) &&
    `${asServersRead(url.pathname)}/`.startsWith(asServersRead(scopePath))
  );
}

/** Whether a URL's path starts with one of the prefixes, in which `*` stands for any text. */
export function isExcluded(url: URL, excludePaths: readonly string[]): boolean {
  // Letter case is ignored: skipping a page too many is safer than calling a forbidden one.
  const paths = [url.pathname, asServersRead(url.pathname)].map((path) => (path + url.search).toLowerCase());
  return excludePaths.some((prefix) =>
    paths.some((path) => matchesWildcards(path, `${percentDecoded(prefix).toLowerCase()}*`)),
  );
}

/** The path that a lenient server would serve, so that `/app/..%2Fadmin` cannot pass for `/app/`. */
function asServersRead(path: string): string {
  const segments: string[] = [];
  const decoded = percentDecoded(path).replace(/;[^/]*/g, '');
  for (const segment of decoded.split(/[/\\]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return `/${[...segments, ...(decoded.endsWith('/') ? [''] : [])].join('/')}`;
}

const percentDecoded = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.split('%').slice(1), (hex) => parseInt(hex, 16))),
  );
