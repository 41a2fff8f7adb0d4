import type { CrawlContext } from './crawl.js';
import { fetchDocument } from './fetch-document.js';
import { operationsOf } from './openapi.js';

/** The GET operations of the target's OpenAPI document that are safe to request. */
export async function operationUrls({
  client,
  scope,
  narrator,
  skipped,
  logins,
  isPrelude,
}: Omit<CrawlContext, 'surface'>): Promise<URL[]> {
  if (!scope.openApiUrl) return [];
  const document = await fetchDocument(client, scope.openApiUrl);
  const operations = document?.isWhole ? operationsOf(document.text, document.url) : undefined;

  const urls: URL[] = [];
  for (const { url, action } of operations ?? []) {
    const isSeed = scope.seeds.some(({ href }) => href === url.href);
    if (!scope.allows(url)) skipped.addRefused(url);
    else if (!action || isSeed) urls.push(url);
    else skipped.addOperation(url, action);
  }
  logins.expectOperations(urls);
  if (urls.length > 0 || isPrelude) return urls;

  const problem = operations
    ? "has no GET operation within the scan's scope"
    : 'is not a readable OpenAPI document';
  await narrator.warn('openapi_unusable', `${scope.openApiUrl.href} ${problem}.`);
  return [];
}
