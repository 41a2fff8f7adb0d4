import { counted, isMasked } from '@sortie/domain';
import { crawl } from './crawl/crawl.js';
import { fetchFirstPage } from './crawl/fetch.js';
import { operationUrls } from './crawl/operation-urls.js';
import type { Page } from './http/page.js';
import { showsAppIsUp } from './replies/answers.js';
import type { KnownLocation } from './revisits/known-locations.js';
import { withLiveUrls } from './revisits/masked-locations.js';
import { MAX_REDIRECTS } from './revisits/visits.js';
import type { ScanContext } from './scan-context.js';
import { withoutQuery } from './urls.js';
import { keyOf } from './verdicts/verdict.js';

/** The share of the progress bar for seeing that the app is up. */
const ENTRY_PERCENT = 10;
/** An API often has no start page, so a few of its seeds and operations may stand in. */
const MAX_STAND_INS = 5;

/** Only the app's own links have the secrets that were masked, or lead to renamed scripts, or to the members' pages. */
const needsCrawl = ({ url, rule, check, finding }: KnownLocation): boolean =>
  isMasked(url) ||
  check.retestsByCrawl === true ||
  (!finding && rule.scope === 'site' && check.inspect !== undefined);

const isGet = ({ method = 'GET' }: KnownLocation): boolean => method === 'GET';

/** Checks known findings at their locations, and reports no others. */
export async function retest(context: ScanContext): Promise<void> {
  const { knownLocations, scope, progress, observer, recogniser, revisits, visits } = context;
  if (knownLocations.length === 0) return progress.begin('pentester', 'There is nothing to retest.');

  await progress.begin('recon', `Making sure that ${scope.root.href} is the app.`);
  const home = await findHome(context);
  if (knownLocations.some((known) => needsCrawl(known) || (context.isActive && !isGet(known)))) {
    await progress.did('crawl', 'Looking for the pages that the findings do not name');
    for await (const page of crawl(context)) await visits.add(page);
  }
  const known = withLiveUrls(knownLocations, observer.visited);
  for (const href of standInsAmong(known)) await visits.trailFrom(new URL(href));
  await recogniser.run(known);
  await progress.complete(ENTRY_PERCENT);

  await progress.begin(
    'pentester',
    `Retesting ${counted(knownLocations.length, 'location')} of known findings, with ${context.isActive ? 'active testing' : 'reads and inert markers'}.`,
  );
  await context.access?.run();
  const all = [...(home ? locationsAround(home, knownLocations) : []), ...known];
  for await (const count of revisits.judge(all))
    progress.percent += ((99 - ENTRY_PERCENT) * count) / all.length;
}

/** With nothing kept of the app, the pages that had the findings may show more of it than its start page. */
function standInsAmong(knownLocations: readonly KnownLocation[]): string[] {
  const pages = knownLocations
    .filter(isGet)
    .filter(({ finding, check, parameter }) => !finding?.appScanId && (!check.revisit || parameter))
    .map(({ url }) => url.href);
  return [...new Set(pages)].slice(0, MAX_STAND_INS);
}

/** The first page that shows the app to be up. Inspecting it also catches a weakness of the whole site. */
async function findHome(context: ScanContext): Promise<Page | undefined> {
  const { client, scope } = context;
  const [first, ...seeds] = [scope.start, ...scope.seeds].filter(scope.allows);
  let home = first && (await follow(await fetchFirstPage(client, first), context));

  // Read even when the app is up, since the document tells which operations must not be requested.
  const standIns = [...seeds, ...(await operationUrls(context))];
  for (const url of standIns.slice(0, MAX_STAND_INS)) home ??= await follow(await client.get(url), context);
  return home;
}

async function follow(page: Page | undefined, context: ScanContext, hops = 0): Promise<Page | undefined> {
  if (!page) return undefined;
  const { client, progress, visits } = context;
  await progress.did('revisit', `GET ${withoutQuery(page.url)} answered ${page.status}`);
  await visits.add(page);

  const { url, redirectsTo } = page;
  if (redirectsTo?.origin === url.origin && redirectsTo.href !== url.href && hops < MAX_REDIRECTS) {
    return follow(await client.get(redirectsTo), context, hops + 1);
  }
  return showsAppIsUp(page) ? page : undefined;
}

/** Where else the start page suggests that a weakness of the whole site would show. */
function locationsAround(home: Page, knownLocations: readonly KnownLocation[]): KnownLocation[] {
  const listed = new Set(knownLocations.map(keyOf));
  const checks = new Map(knownLocations.map(({ rule, check }) => [rule, check]));
  return [...checks]
    .flatMap(([rule, check]) => (check.alsoRetestAt?.(rule, home) ?? []).map((url) => ({ check, rule, url })))
    .filter((known) => !listed.has(keyOf(known)));
}
