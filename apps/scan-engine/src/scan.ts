import type { Job } from '@sortie/contracts';
import { CHECKS } from './checks/index.js';
import { crawl, type CrawlContext } from './crawl/crawl.js';
import { Logins } from './crawl/logins.js';
import { Reach } from './crawl/reach.js';
import { SkippedActions } from './crawl/skipped-actions.js';
import { Surface } from './crawl/surface.js';
import { HttpClient } from './http/client.js';
import { showsAppIsUp } from './judging/answers.js';
import { limitsOf } from './limits.js';
import type { Emit } from './output/event-writer.js';
import { Narrator } from './output/narrator.js';
import { Results } from './output/results.js';
import { scopeOf } from './scope.js';
import { withoutQuery } from './urls.js';

interface ScanContext extends CrawlContext {
  reach: Reach;
  results: Results;
}

/** The crawl's share of the progress bar. */
const CRAWL_PERCENT = 40;

/** Crawls the target, inspecting each page, then probes what the crawl found. Throws if it cannot. */
export async function scan(job: Job, emit: Emit): Promise<void> {
  const limits = limitsOf(job);
  const scope = scopeOf(new URL(job.target.scanUrl), job.rules);
  const timeLimit = AbortSignal.timeout(limits.scanMs);
  const client = new HttpClient({ scope, visibility: job.target.visibility, limits, signal: timeLimit });
  const narrator = new Narrator(emit);
  const results = new Results(emit);
  const surface = new Surface(scope, limits.probes);
  const context = {
    client,
    scope,
    limits,
    surface,
    narrator,
    results,
    reach: new Reach(scope, client),
    skipped: new SkippedActions(scope),
    logins: new Logins(),
  };

  try {
    await crawlAndInspect(context);
    await probe(context);
  } catch (error) {
    if (!isAbort(error)) throw error;
    await narrator.warn('time_limit_reached', 'The scan ran out of time before every check had run.');
  } finally {
    client.close();
    narrator.close();
    await results.flush();
  }

  // Judged last, since an app whose pages are broken may still serve files that it should not.
  if (client.tally.serverErrors > 0 && client.tally.answered === 0) {
    throw new Error(
      `Nothing could be tested because every reply from ${scope.start.origin} was a server error (5xx).`,
    );
  }
  await warnOfGaps(context);
  await narrator.did('summary', `Requests sent: ${client.tally.sent}. Findings: ${results.count}.`);
  await narrator.complete(100);
}

async function crawlAndInspect(context: ScanContext): Promise<void> {
  const { scope, limits, narrator, reach, logins, results } = context;
  await narrator.begin(
    'recon',
    `Crawling ${scope.root.href}: up to ${limits.pages} pages, at ${limits.requestsPerSecond} requests a second.`,
  );

  for await (const page of crawl(context)) {
    if (showsAppIsUp(page)) await results.confirmAppIsUp();
    narrator.percent += CRAWL_PERCENT / limits.pages;
    await narrator.did('crawl', `GET ${withoutQuery(page.url)} answered ${page.status}`);
    for (const verdict of CHECKS.flatMap(({ inspect }) => inspect?.(page) ?? [])) await results.add(verdict);
    logins.add(page);
    await reach.add(page);
  }
  await narrator.complete(CRAWL_PERCENT);
}

async function probe(context: ScanContext): Promise<void> {
  const { narrator, results } = context;
  await narrator.begin('pentester', 'Probing what the crawl found, with GET requests and inert markers.');

  const probes = CHECKS.flatMap(({ name, probe }) => (probe ? [{ name, verdicts: probe(context) }] : []));
  for (const { name, verdicts } of probes) {
    await narrator.did(name, `Checking ${name}`);
    for await (const verdict of verdicts) await results.add(verdict);
    narrator.percent += (99 - CRAWL_PERCENT) / probes.length;
  }
}

async function warnOfGaps(context: ScanContext): Promise<void> {
  const { client, limits, surface, reach, logins, skipped, narrator } = context;
  const { throttled, unanswered, cutOff } = client.tally;
  const warnings = {
    thin_coverage: reach.shortfall,
    login_required: logins.warning,
    actions_skipped: skipped.warning,
    probe_budget_reached:
      surface.isPartial && `Each check probed at most ${limits.probes} places. A higher preset probes more.`,
    rate_limited: throttled > 0 && 'The target answered 429, so the scan slowed down.',
    incomplete_replies:
      unanswered + cutOff > 0 &&
      `Some requests proved nothing: ${unanswered} got no reply, and ${cutOff} got one that was cut off.`,
  };
  for (const [code, message] of Object.entries(warnings)) if (message) await narrator.warn(code, message);
}

const isAbort = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'AbortError' || error.name === 'TimeoutError');
