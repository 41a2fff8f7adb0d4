/** Any other dotted name, such as `/shop.v2`, may be a folder, and its parent somebody else's. */
const PAGE_EXTENSION = /\.([sx]?html|htm|php|aspx?|jsp|jsf|cfm|cgi|do|action)$/i;

/** The folder that a scan stays within: `/app` and `/app/index.php` both give `/app/`. */
export function scopePathOf(scanUrl: URL): string {
  const path = scanUrl.pathname;
  if (path.endsWith('/')) return path;
  return PAGE_EXTENSION.test(path) ? path.slice(0, path.lastIndexOf('/') + 1) : `${path}/`;
}

/** The path that a lenient server would serve, so that `/app/..%2Fadmin` cannot pass for `/app/`. */
export function asServersRead(path: string): string {
  const segments: string[] = [];
  const decoded = percentDecoded(path).replace(/;[^/]*/g, '');
  for (const segment of decoded.split(/[/\\]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return `/${[...segments, ...(decoded.endsWith('/') ? [''] : [])].join('/')}`;
}

export const percentDecoded = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.split('%').slice(1), (hex) => parseInt(hex, 16))),
  );
