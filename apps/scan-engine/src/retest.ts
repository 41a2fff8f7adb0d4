import { counted, isMasked } from '@sortie/domain';
import { crawl } from './crawl/crawl.js';
import { fetchFirstPage } from './crawl/fetch.js';
import { operationUrls } from './crawl/operation-urls.js';
import { Surface } from './crawl/surface.js';
import type { Page } from './http/page.js';
import { showsAppIsUp } from './replies/answers.js';
import type { KnownLocation } from './revisits/known-locations.js';
import { withLiveUrls } from './revisits/masked-locations.js';
import { MAX_REDIRECTS } from './revisits/visits.js';
import type { Procedure, ScanContext, Warnings } from './scan-context.js';
import { withoutQuery } from './urls.js';
import { keyOf } from './verdicts/verdict.js';

/** The share of the progress bar for seeing that the app is up. */
const ENTRY_PERCENT = 10;
/** An API often has no start page, so a few of its seeds and operations may stand in. */
const MAX_STAND_INS = 5;

/** Only the app's own links have the secrets that were masked, or lead to the members' pages that anonymous visitors lack. */
const needsCrawl = ({ url, rule, check, finding }: KnownLocation): boolean =>
  isMasked(url) || (!finding && rule.scope === 'site' && check.inspect !== undefined);

/** Checks known findings at their locations, and reports no others. */
export class Retest implements Procedure {
  constructor(
    private readonly context: ScanContext,
    private readonly knownLocations: readonly KnownLocation[],
  ) {}

  async run(): Promise<void> {
    const { scope, progress, observer, recogniser, revisits } = this.context;
    if (this.knownLocations.length === 0) return progress.begin('pentester', 'There is nothing to retest.');

    await progress.begin('recon', `Making sure that ${scope.root.href} is the app.`);
    const home = await this.#findHome();
    if (this.knownLocations.some(needsCrawl)) await this.#crawl();
    const known = withLiveUrls(this.knownLocations, observer.visited);
    await this.#visitPagesOf(known);
    await recogniser.run(known);
    await progress.complete(ENTRY_PERCENT);

    await progress.begin(
      'pentester',
      `Retesting ${counted(this.knownLocations.length, 'location')} of known findings, with GET requests and inert markers.`,
    );
    const knownLocations = [...(home ? this.#locationsAround(home) : []), ...known];
    for await (const count of revisits.judge(knownLocations)) {
      progress.percent += ((99 - ENTRY_PERCENT) * count) / knownLocations.length;
    }
  }

  warnings(): Warnings {
    return {};
  }

  async #crawl(): Promise<void> {
    const { scope, progress, visits } = this.context;
    await progress.did('crawl', 'Looking for the pages that the findings do not name');
    for await (const page of crawl(this.context, new Surface(scope, 0))) await visits.add(page);
  }

  /** With nothing kept of the app, the pages that had the findings may show more of it than its start page. */
  async #visitPagesOf(knownLocations: readonly KnownLocation[]): Promise<void> {
    const pages = knownLocations
      .filter(({ finding, check, parameter }) => !finding?.appScanId && (!check.revisit || parameter))
      .map(({ url }) => url.href);
    for (const href of [...new Set(pages)].slice(0, MAX_STAND_INS))
      await this.context.visits.trailFrom(new URL(href));
  }

  /** The first page that shows the app to be up. Inspecting it also catches a weakness of the whole site. */
  async #findHome(): Promise<Page | undefined> {
    const { client, scope } = this.context;
    const [first, ...seeds] = [scope.start, ...scope.seeds].filter(scope.allows);
    let home = first && (await this.#follow(await fetchFirstPage(client, first)));

    // Read even when the app is up, since the document tells which operations must not be requested.
    const standIns = [...seeds, ...(await operationUrls(this.context))];
    for (const url of standIns.slice(0, MAX_STAND_INS)) home ??= await this.#follow(await client.get(url));
    return home;
  }

  async #follow(page: Page | undefined, redirects = 0): Promise<Page | undefined> {
    if (!page) return undefined;
    const { client, progress, visits } = this.context;
    await progress.did('revisit', `GET ${withoutQuery(page.url)} answered ${page.status}`);
    await visits.add(page);

    const { url, redirectsTo } = page;
    if (redirectsTo?.origin === url.origin && redirectsTo.href !== url.href && redirects < MAX_REDIRECTS) {
      return this.#follow(await client.get(redirectsTo), redirects + 1);
    }
    return showsAppIsUp(page) ? page : undefined;
  }

  /** Where else the start page suggests that a weakness of the whole site would show. */
  #locationsAround(home: Page): KnownLocation[] {
    const listed = new Set(this.knownLocations.map(keyOf));
    const checks = new Map(this.knownLocations.map(({ rule, check }) => [rule, check]));
    return [...checks]
      .flatMap(([rule, check]) =>
        (check.alsoRetestAt?.(rule, home) ?? []).map((url) => ({ check, rule, url })),
      )
      .filter((known) => !listed.has(keyOf(known)));
  }
}
