/** The same path and query on another origin. What is no http or https URL stays as it is. */
export function onOrigin(text: string, { origin }: Pick<URL, 'origin'>): string {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) ? origin + url.pathname + url.search : text;
}
