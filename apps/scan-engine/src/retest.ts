import { counted } from '@sortie/domain';
import { fetchFirstPage } from './crawl/fetch-first-page.js';
import { operationUrls } from './crawl/operation-urls.js';
import type { Page } from './http/page.js';
import { showsAppIsUp } from './judging/answers.js';
import { keyOf } from './judging/place.js';
import type { Suspect } from './revisit/suspects.js';
import { MAX_REDIRECTS } from './revisit/visits.js';
import type { Procedure, ScanContext, Warnings } from './scan-context.js';
import { withoutQuery } from './urls.js';

/** The share of the progress bar for seeing that the app is up. */
const ENTRY_PERCENT = 10;
/** An API often has no start page, so a few of its seeds and operations may stand in. */
const MAX_STAND_INS = 5;

/** Checks known findings at their locations, and nothing else. */
export class Retest implements Procedure {
  constructor(
    private readonly context: ScanContext,
    private readonly suspects: readonly Suspect[],
  ) {}

  async run(): Promise<void> {
    const { scope, narrator, revisits } = this.context;
    if (this.suspects.length === 0) return narrator.begin('pentester', 'There is nothing to retest.');

    await narrator.begin('recon', `Making sure that ${scope.root.href} is up.`);
    const home = await this.#findHome();
    await narrator.complete(ENTRY_PERCENT);

    await narrator.begin(
      'pentester',
      `Retesting ${counted(this.suspects.length, 'location')} of known findings, with GET requests and inert markers.`,
    );
    const suspects = [...(home ? this.#suspectsAround(home) : []), ...this.suspects];
    for await (const count of revisits.judge(suspects)) {
      narrator.percent += ((99 - ENTRY_PERCENT) * count) / suspects.length;
    }
  }

  warnings(): Warnings {
    const { scope, results } = this.context;
    return {
      app_not_seen:
        this.suspects.length > 0 &&
        !results.isAppUp &&
        `${scope.root.href} served no page, so a proxy may have been answering for an app that is down. If the app has no start page, add a URL that answers 200 to the target's seedUrls.`,
    };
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
    const { client, narrator, visits } = this.context;
    await narrator.did('revisit', `GET ${withoutQuery(page.url)} answered ${page.status}`);
    await visits.add(page);

    const { url, redirectsTo } = page;
    if (redirectsTo?.origin === url.origin && redirectsTo.href !== url.href && redirects < MAX_REDIRECTS) {
      return this.#follow(await client.get(redirectsTo), redirects + 1);
    }
    return showsAppIsUp(page) ? page : undefined;
  }

  /** Where else the start page suggests that a weakness of the whole site would show. */
  #suspectsAround(home: Page): Suspect[] {
    const listed = new Set(this.suspects.map(keyOf));
    const checks = new Map(this.suspects.map(({ rule, check }) => [rule, check]));
    return [...checks]
      .flatMap(([rule, check]) =>
        (check.alsoRetestAt?.(rule, home) ?? []).map((url) => ({ check, rule, url })),
      )
      .filter((suspect) => !listed.has(keyOf(suspect)));
  }
}
