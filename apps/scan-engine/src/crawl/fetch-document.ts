import type { HttpClient } from '../http/client.js';
import { isSuccess, type Page } from '../http/page.js';

/** Sitemaps and API descriptions are often larger than any page. */
const MAX_DOCUMENT_BYTES = 8 * 1024 * 1024;
const MAX_REDIRECTS = 3;

/** Follows redirects for as long as the client allows them, which is within the scope. */
export async function fetchDocument(client: HttpClient, url: URL, redirects = 0): Promise<Page | undefined> {
  const page = await client.get(url, { maxBytes: MAX_DOCUMENT_BYTES });
  if (page && isSuccess(page)) return page;
  if (!page?.redirectsTo || redirects === MAX_REDIRECTS) return undefined;
  return fetchDocument(client, page.redirectsTo, redirects + 1);
}
