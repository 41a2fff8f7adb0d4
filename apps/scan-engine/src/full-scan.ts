import { counted } from '@sortie/domain';
import { CHECKS } from './checks/index.js';
import { crawl } from './crawl/crawl.js';
import { Reach } from './crawl/reach.js';
import { Surface } from './crawl/surface.js';
import type { KnownLocation } from './revisits/known-locations.js';
import { withLiveUrls } from './revisits/masked-locations.js';
import type { Procedure, ScanContext, Warnings } from './scan-context.js';
import { withoutQuery } from './urls.js';

/** The shares of the progress bar. */
const CRAWL_PERCENT = 40;
const REVISIT_PERCENT = 10;

/**
 * Crawls the target, revisits its known findings, then probes what the crawl found. Revisits feed neither the
 * crawl nor the probes, which therefore reach the same locations whatever is known.
 */
export class FullScan implements Procedure {
  readonly #surface: Surface;
  readonly #reach: Reach;
  #revisited = 0;

  constructor(
    private readonly context: ScanContext,
    private readonly knownLocations: readonly KnownLocation[],
  ) {
    this.#surface = new Surface(context.scope, context.limits.probes);
    this.#reach = new Reach(context.scope, context.client);
  }

  async run(): Promise<void> {
    await this.#crawl();
    await this.context.recogniser.run(this.knownLocations);
    await this.context.progress.begin(
      'pentester',
      'Probing what the crawl found, with GET requests and inert markers.',
    );
    if (this.knownLocations.length > 0) await this.#revisit();
    await this.#probe();
  }

  warnings(): Warnings {
    const { limits, logins, skipped } = this.context;
    return {
      thin_coverage: this.#reach.shortfall,
      login_required: logins.warning,
      actions_skipped: skipped.warning,
      secret_links_skipped: skipped.warningOfSecrets,
      probe_budget_reached:
        this.#surface.isPartial &&
        `Each check probed at most ${limits.probes} locations. A higher preset probes more.`,
      revisit_budget_reached:
        this.#revisited < this.knownLocations.length &&
        `The scan went back to ${this.#revisited} of the ${this.knownLocations.length} locations of known findings, gravest first. A retest has no such limit.`,
    };
  }

  async #crawl(): Promise<void> {
    const { scope, limits, progress, logins, visits } = this.context;
    await progress.begin(
      'recon',
      `Crawling ${scope.root.href}: up to ${limits.pages} pages, at ${limits.requestsPerSecond} requests a second.`,
    );

    for await (const page of crawl(this.context, this.#surface)) {
      progress.percent += CRAWL_PERCENT / limits.pages;
      await progress.did('crawl', `GET ${withoutQuery(page.url)} answered ${page.status}`);
      await visits.add(page);
      logins.add(page);
      await this.#reach.add(page);
    }
    await progress.complete(CRAWL_PERCENT);
  }

  async #revisit(): Promise<void> {
    const { limits, progress, observer, revisits } = this.context;
    const knownLocations = withLiveUrls(this.knownLocations, observer.visited);
    const total = Math.min(knownLocations.length, limits.revisits);
    await progress.did('revisit', `Checking ${counted(total, 'location')} of known findings`);

    const endsAt = performance.now() + limits.revisitMs;
    for await (const count of revisits.judge(knownLocations, total)) {
      this.#revisited += count;
      progress.percent += (REVISIT_PERCENT * count) / total;
      if (performance.now() > endsAt && this.#revisited < total) {
        return progress.warn(
          'time_limit_reached',
          'The scan ran out of time before it had gone back to every known finding.',
        );
      }
    }
  }

  async #probe(): Promise<void> {
    const { progress, recogniser, results } = this.context;
    const context = { ...this.context, app: recogniser.current.app, surface: this.#surface };
    const probes = CHECKS.flatMap(({ name, probe }) => (probe ? [{ name, verdicts: probe(context) }] : []));
    const percentEach = (99 - progress.percent) / probes.length;

    for (const { name, verdicts } of probes) {
      await progress.did(name, `Checking ${name}`);
      for await (const verdict of verdicts) await results.add(verdict);
      progress.percent += percentEach;
    }
  }
}
