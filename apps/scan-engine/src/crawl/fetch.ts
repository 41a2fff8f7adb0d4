import type { Failure, HttpClient } from '../http/client.js';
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

/** Sent alone, so that a target that is down gets one request and the user gets the reason. */
export async function fetchFirstPage(client: HttpClient, url: URL): Promise<Page> {
  const { value: page, failure } = await client.tryGet(url);
  if (failure) throw new Error(`Could not reach ${url.href}: ${reasonOf(failure, url)}.`);
  return page;
}

/** What OpenSSL makes of a reply in plain text. */
const NOT_TLS = /wrong version number|packet length too long|unknown protocol/;
/** The reason, from `…:SSL routines:<function>:<reason>:<source file>:…`. */
const OPENSSL_REASON = /:SSL routines:[^:]{0,100}:([^:]{1,100})/;

/** Why a request failed, as the end of a sentence for the user. */
function reasonOf({ message }: Failure, url: URL): string {
  const reason = OPENSSL_REASON.exec(message)?.[1];
  if (reason === undefined) return message.trim();
  return NOT_TLS.test(reason)
    ? `port ${url.port || 443} does not speak TLS, so try http:// instead`
    : `the TLS handshake failed (${reason})`;
}
