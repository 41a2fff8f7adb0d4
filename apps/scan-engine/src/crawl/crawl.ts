import { BATCH_SIZE, inBatches } from '../batches.js';
import type { HttpClient } from '../http/client.js';
import { reasonOf } from '../http/failure-reason.js';
import type { Page } from '../http/page.js';
import type { Limits } from '../limits.js';
import type { Narrator } from '../output/narrator.js';
import type { Scope } from '../scope.js';
import { fetchDocument } from './fetch-document.js';
import { Frontier } from './frontier.js';
import { linksOf } from './links.js';
import type { Logins } from './logins.js';
import { operationsOf } from './openapi.js';
import { sitemapUrls } from './sitemap.js';
import type { SkippedActions } from './skipped-actions.js';
import type { Surface } from './surface.js';

export interface CrawlContext {
  client: HttpClient;
  scope: Scope;
  limits: Limits;
  surface: Surface;
  narrator: Narrator;
  skipped: SkippedActions;
  logins: Logins;
}

/** Yields the target's pages breadth first, in an order that depends only on the target. */
export async function* crawl(context: CrawlContext): AsyncGenerator<Page> {
  const { client, scope, limits, surface, narrator, skipped } = context;
  const endsAt = performance.now() + limits.crawlMs;
  const frontier = new Frontier(scope, limits.pages, skipped);
  /** The base of the page that led to each URL, which a script's requests are relative to. */
  const documents = new Map<string, URL>();

  const explore = (page: Page): Page => {
    surface.addPage(page);
    const document = page.html?.base ?? documents.get(page.url.href) ?? scope.root;
    for (const url of [page.url, ...linksOf(page, document)]) {
      surface.addFoldersOf(url);
      if (frontier.add(url, 'linked')) documents.set(url.href, document);
    }
    return page;
  };

  for (const url of [scope.start, ...scope.seeds]) frontier.add(url, 'named');
  const [first] = frontier.take(1);
  // Alone, so that a target that is down gets one request and the user gets the reason.
  const firstPage = first && (await fetchOrExplain(client, first));

  for (const url of await operationUrls(context)) frontier.add(url, 'named');
  if (firstPage) yield explore(firstPage);
  for await (const url of sitemapUrls(client, scope)) frontier.add(url, 'listed');

  while (frontier.hasWaiting) {
    if (performance.now() > endsAt) {
      return narrator.warn(
        'crawl_time_reached',
        'The crawl used its half of the time limit before it ended.',
      );
    }
    const batch = frontier.take(BATCH_SIZE);
    if (batch.length === 0) {
      return narrator.warn(
        'page_budget_reached',
        `The crawl stopped at its budget of ${limits.pages} pages. A higher preset reaches more.`,
      );
    }
    for await (const page of inBatches(batch, (url) => client.get(url))) yield explore(page);
  }
}

async function fetchOrExplain(client: HttpClient, url: URL): Promise<Page> {
  const { value: page, failure } = await client.tryGet(url);
  if (failure) throw new Error(`Could not reach ${url.href}: ${reasonOf(failure, url)}.`);
  return page;
}

async function operationUrls({ client, scope, narrator, skipped, logins }: CrawlContext): Promise<URL[]> {
  if (!scope.openApiUrl) return [];
  const document = await fetchDocument(client, scope.openApiUrl);
  const operations = document?.isWhole ? operationsOf(document.text, document.url) : undefined;

  const urls: URL[] = [];
  for (const { url, action } of operations ?? []) {
    const isSeed = scope.seeds.some(({ href }) => href === url.href);
    if (!scope.allows(url)) skipped.addRefused(url);
    else if (!action || isSeed) urls.push(url);
    else if (action === 'changes-data') skipped.add(url);
  }
  logins.expectOperations(urls);
  if (urls.length > 0) return urls;

  const problem = operations
    ? "has no GET operation within the scan's scope"
    : 'is not a readable OpenAPI document';
  await narrator.warn('openapi_unusable', `${scope.openApiUrl.href} ${problem}.`);
  return [];
}
