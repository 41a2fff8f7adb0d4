import type { Page } from '../http/page.js';
import { CRAWL_SHARE } from '../limits.js';
import type { ScanContext } from '../scan-context.js';
import { fetchFirstPage } from './fetch.js';
import { Frontier } from './frontier.js';
import { linksOf } from './links.js';
import { operationUrls } from './operation-urls.js';
import { sitemapUrls } from './sitemap.js';

/** Yields the target's pages breadth first, in an order that depends only on the target. */
export async function* crawl(context: ScanContext): AsyncGenerator<Page> {
  const { client, scope, limits, progress, skipped, actions, surface } = context;
  const endsAt = performance.now() + context.passMs * CRAWL_SHARE;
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
  const firstPage = first && (await fetchFirstPage(client, first));

  for (const url of await operationUrls(context)) frontier.add(url, 'named');
  if (firstPage) yield explore(firstPage);
  for await (const url of sitemapUrls(client, scope)) {
    actions.addLink(url);
    frontier.add(url, 'listed');
  }

  while (frontier.hasWaiting) {
    if (performance.now() > endsAt) {
      return progress.warn(
        'crawl_time_reached',
        'The crawl used its half of the time limit before it ended.',
      );
    }
    const batch = frontier.take(client.batchSize);
    if (batch.length === 0) {
      return progress.warn(
        'page_budget_reached',
        `The crawl stopped at its budget of ${limits.pages} pages. A higher preset reaches more.`,
      );
    }
    for await (const page of client.inBatches(batch, (url) => client.get(url))) yield explore(page);
  }
}
