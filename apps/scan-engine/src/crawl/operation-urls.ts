import type { ScanContext } from '../scan-context.js';
import { fetchDocument } from './fetch.js';
import { apiOf } from './openapi.js';
import { recordRequests } from './record-requests.js';

/** The GET operations of the target's OpenAPI document that are safe to request. It records the others. */
export async function operationUrls(context: ScanContext): Promise<URL[]> {
  const { client, scope, progress, skipped, actions, logins, hasSignedInPassNext } = context;
  if (!scope.openApiUrl) return [];
  const document = await fetchDocument(client, scope.openApiUrl);
  const api = document?.isWhole ? apiOf(document.text, document.url) : undefined;
  const operations = api?.operations;
  recordRequests(context, api?.requests ?? []);
  actions.describe(operations ?? []);

  const urls: URL[] = [];
  for (const { url } of operations ?? []) {
    if (scope.allows(url)) urls.push(url);
    else skipped.addRefused({ url, source: 'openapi' });
  }
  logins.expectOperations(urls);
  // The document may be served only to those who are signed in.
  if (urls.length > 0 || hasSignedInPassNext) return urls;

  const problem = operations
    ? 'has no GET operation that the scan may request'
    : 'is not a readable OpenAPI document';
  await progress.warn('openapi_unusable', `${scope.openApiUrl.href} ${problem}.`);
  return [];
}
