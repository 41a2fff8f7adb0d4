const ID_SEGMENT = /^(\d+|[\da-f]{16,}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i;

/**
 * `/orders/1` and `/orders/2` both give `/orders/{id}`.
 * Stored fingerprints rest on this, so a change needs a new identity version.
 */
export const routeOf = ({ pathname }: Pick<URL, 'pathname'>): string =>
  pathname
    .split('/')
    .map((segment) => (ID_SEGMENT.test(segment) ? '{id}' : segment))
    .join('/');

/** The same path and query on another origin. What is no http or https URL stays as it is. */
export function onOrigin(text: string, { origin }: Pick<URL, 'origin'>): string {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) ? origin + url.pathname + url.search : text;
}
