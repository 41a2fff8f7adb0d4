import { BrowserCrawl } from '../browser/browser-crawl.js';
import type { Page } from '../http/page.js';
import { CRAWL_SHARE } from '../limits.js';
import type { ScanContext } from '../scan-context.js';
import { fetchFirstPage } from './fetch.js';
import { formRequestsOf } from './form-requests.js';
import { Frontier, OVER_BUDGET } from './frontier.js';
import { type Link, referencesOf } from './links.js';
import { Aliases } from './loops.js';
import { operationUrls } from './operation-urls.js';
import { recordRequests } from './record-requests.js';
import { sitemapUrls } from './sitemap.js';
import { Stylesheets } from './stylesheets.js';

const OUT_OF_TIME = 'The crawl ran out of time.';
const MISLEADING = 'Only a relative link leads there, on a copy of a page from higher up.';

/** Yields the target's pages breadth first, in an order that depends only on the target. */
export async function* crawl(context: ScanContext): AsyncGenerator<Page> {
  const { client, scope, limits, progress, actions, surface, routes, scripts, skipped } = context;
  const endsAt = performance.now() + context.passMs * CRAWL_SHARE;
  const frontier = new Frontier(context, limits.pages);
  const stylesheets = new Stylesheets(context, limits.stylesheets);
  const inBrowser = new BrowserCrawl(context, endsAt);
  const aliases = new Aliases();
  /** The base of the page that led to each URL, which a script's requests are relative to. */
  const documents = new Map<string, URL>();

  // Only a scan with a login compares what its visitors are shown.
  const history = context.job.credentials && context.history;

  const follow = (link: Link, document: URL) => {
    if (link.mayAct) {
      skipped.addAction(link);
      return;
    }
    if (aliases.isMisleading(link.url)) {
      routes.skipped({ method: 'GET', ...link }, MISLEADING);
      return;
    }
    if (link.source === 'browser') history?.addRequest({ method: 'GET', ...link });
    surface.addFoldersOf(link.url);
    stylesheets.add(link);
    scripts.addLink(link.url);
    if (frontier.add(link)) documents.set(link.url.href, document);
  };
  const explore = (link: Link, page: Page): Page => {
    routes.reached({ method: 'GET', ...link }, page.status);
    surface.addPage(page);
    recordRequests(context, formRequestsOf(page));
    inBrowser.add(link, page);
    aliases.add(page);
    history?.addPage(page, { method: 'GET', ...link });
    const document = page.html?.base ?? documents.get(page.url.href) ?? scope.root;
    for (const next of [link, ...referencesOf(page, document)]) follow(next, document);
    return page;
  };
  const fetch = async (link: Link) => ({ link, page: await client.get(link.url) });

  frontier.add({ url: scope.start, source: 'start' });
  for (const url of scope.seeds) frontier.add({ url, source: 'seed' });
  const [first] = frontier.take(1);
  const firstPage = first && (await fetchFirstPage(client, first.url));

  for (const url of await operationUrls(context)) frontier.add({ url, source: 'openapi' });
  if (firstPage) yield explore(first, firstPage);
  for await (const url of sitemapUrls(client, scope)) {
    actions.addLink(url);
    history?.addRequest({ method: 'GET', url, source: 'sitemap' });
    frontier.add({ url, source: 'sitemap' });
  }

  while (frontier.hasWaiting || inBrowser.hasWaiting || stylesheets.hasWaiting || frontier.queueMentions()) {
    if (performance.now() > endsAt) {
      frontier.abandon(OUT_OF_TIME);
      await inBrowser.finish(OUT_OF_TIME);
      return progress.warn(
        'crawl_time_reached',
        'The crawl used its half of the time limit before it ended.',
      );
    }
    // The two keep pace, so that what the browser finds is not left for when the budget of pages is gone.
    if (inBrowser.hasWaiting && (!frontier.hasWaiting || inBrowser.share <= frontier.share)) {
      for (const { document, ...link } of await inBrowser.next()) follow(link, document);
      continue;
    }
    if (!frontier.hasWaiting) {
      for await (const link of stylesheets.read()) follow(link, scope.root);
      continue;
    }
    const batch = frontier.take(client.batchSize);
    if (batch.length === 0) {
      frontier.abandon(OVER_BUDGET);
      await inBrowser.finish();
      return progress.warn(
        'page_budget_reached',
        `The crawl stopped at its budget of ${limits.pages} pages. A higher preset reaches more.`,
      );
    }
    for await (const { link, page } of client.inBatches(batch, fetch)) {
      if (!page) scripts.addFailure(link.url);
      if (page) yield explore(link, page);
      else if (scope.allows(link.url)) routes.skipped({ method: 'GET', ...link }, 'It gave no reply.');
      else skipped.addRefused(link);
    }
  }
  await inBrowser.finish();
}
