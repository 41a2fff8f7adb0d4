import { counted } from '@sortie/domain';
import { CHECKS } from './checks/index.js';
import { crawl } from './crawl/crawl.js';
import { REVISIT_SHARE } from './limits.js';
import { withLiveUrls } from './revisits/masked-locations.js';
import type { ScanContext, Warnings } from './scan-context.js';
import { withoutQuery } from './urls.js';

/** The shares of the progress bar. */
const CRAWL_PERCENT = 40;
const REVISIT_PERCENT = 10;

/**
 * Crawls the target, revisits its known findings, then probes what the crawl found. Revisits feed neither the
 * crawl nor the probes, which therefore reach the same locations whatever is known.
 */
export async function fullScan(context: ScanContext): Promise<void> {
  const { knownLocations, progress, recogniser } = context;
  await inspectPages(context);
  await recogniser.run(knownLocations);
  await progress.begin(
    'pentester',
    `Probing what the crawl found, with ${context.isActive ? 'active testing' : 'reads and inert markers'}.`,
  );
  await context.access?.run();
  if (knownLocations.length > 0) await revisit(context);
  await runProbes(context);
}

export function warningsOfFullScan(context: ScanContext): Warnings {
  const { knownLocations, libraries, limits, logins, reach, revisits, scripts, skipped, surface } = context;
  return {
    thin_coverage: reach.shortfall,
    login_required: logins.warning,
    actions_skipped: skipped.warning,
    secret_links_skipped: skipped.warningOfSecrets,
    library_feed_missing:
      scripts.areAny &&
      !libraries.detector &&
      "The app's scripts were not checked for vulnerable libraries, since the job has no retirejs feed. Load it with `sortie admin feeds update`.",
    libraries_not_searched: libraries.warning,
    probe_budget_reached:
      surface.isPartial &&
      `Each check probed at most ${limits.probes} locations. A higher preset probes more.`,
    revisit_budget_reached:
      revisits.count < knownLocations.length &&
      `The scan went back to ${revisits.count} of the ${knownLocations.length} locations of known findings, gravest first. A retest has no such limit.`,
  };
}

async function inspectPages(context: ScanContext): Promise<void> {
  const { scope, limits, progress, logins, reach, routes, visits } = context;
  await progress.begin(
    'recon',
    `Crawling ${scope.root.href}: up to ${limits.pages} pages, at ${limits.requestsPerSecond} requests a second.`,
  );

  for await (const page of crawl(context)) {
    progress.percent += CRAWL_PERCENT / limits.pages;
    await progress.did('crawl', `GET ${withoutQuery(page.url)} answered ${page.status}`);
    await visits.add(page);
    logins.add(page);
    await reach.add(page);
    await routes.flush();
  }
  await progress.complete(CRAWL_PERCENT);
}

async function revisit({ knownLocations, limits, passMs, progress, observer, revisits }: ScanContext) {
  const known = withLiveUrls(knownLocations, observer.visited);
  const total = Math.min(known.length, limits.revisits);
  await progress.did('revisit', `Checking ${counted(total, 'location')} of known findings`);

  const endsAt = performance.now() + passMs * REVISIT_SHARE;
  for await (const count of revisits.judge(known, total)) {
    progress.percent += (REVISIT_PERCENT * count) / total;
    if (performance.now() > endsAt && revisits.count < total) {
      return progress.warn(
        'time_limit_reached',
        'The scan ran out of time before it had gone back to every known finding.',
      );
    }
  }
}

async function runProbes(context: ScanContext): Promise<void> {
  const { progress, recogniser, results } = context;
  const withApp = { ...context, app: recogniser.current.app };
  const probes = CHECKS.flatMap(({ name, probe }) => (probe ? [{ name, verdicts: probe(withApp) }] : []));
  const percentEach = (99 - progress.percent) / probes.length;

  for (const { name, verdicts } of probes) {
    await progress.did(name, `Checking ${name}`);
    for await (const verdict of verdicts) await results.add(verdict);
    progress.percent += percentEach;
  }
}
