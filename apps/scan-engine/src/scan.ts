import type { EngineJob } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { addressPolicyOf, type Emit } from '@sortie/engine-kit';
import { CHECKS } from './checks/index.js';
import { Logins } from './crawl/logins.js';
import { SkippedActions } from './crawl/skipped-actions.js';
import { FullScan } from './full-scan.js';
import { HttpClient } from './http/client.js';
import { limitsOf } from './limits.js';
import { Narrator } from './output/narrator.js';
import { Results } from './output/results.js';
import { Retest } from './retest.js';
import { Revisits } from './revisit/revisits.js';
import { type Suspects, suspectsOf } from './revisit/suspects.js';
import { Visits } from './revisit/visits.js';
import type { ScanContext, Warnings } from './scan-context.js';
import { scopeOf } from './scope.js';

/** Runs a job, as a full scan or a retest. Throws if it cannot. */
export async function scan(job: EngineJob, emit: Emit): Promise<void> {
  const suspects = suspectsOf(job.findings ?? []);
  // A runner from before retests sends no findings.
  const isRetest = job.isRetest && job.findings !== undefined;
  const context = contextOf(job, emit, new Results(emit, isRetest ? suspects.all : undefined));
  const procedure = new (isRetest ? Retest : FullScan)(context, suspects.all);
  const { client, scope, narrator, results } = context;

  try {
    await procedure.run();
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
  const warnings = { ...procedure.warnings(), ...commonWarnings(context, suspects) };
  for (const [code, message] of Object.entries(warnings)) if (message) await narrator.warn(code, message);
  await narrator.did('summary', `Requests sent: ${client.tally.sent}. Findings: ${results.count}.`);
  await narrator.complete(100);
}

function contextOf(job: EngineJob, emit: Emit, results: Results): ScanContext {
  const limits = limitsOf(job);
  const scope = scopeOf(new URL(job.target.scanUrl), job.rules);
  const timeLimit = AbortSignal.timeout(limits.scanMs);
  const client = new HttpClient({ scope, addresses: addressPolicyOf(job), limits, signal: timeLimit });
  const visits = new Visits(client, CHECKS, results);
  const shared = { client, scope, results, visits, skipped: new SkippedActions(scope) };
  return {
    ...shared,
    limits,
    narrator: new Narrator(emit),
    logins: new Logins(),
    revisits: new Revisits(shared),
  };
}

function commonWarnings({ client, revisits }: ScanContext, { all, foreign }: Suspects): Warnings {
  const { throttled, unanswered, cutOff } = client.tally;
  return {
    foreign_findings:
      foreign > 0 &&
      `Left unchecked: ${counted(foreign, 'known finding')} of another tool, or of a rule that this scanner does not have.`,
    locations_not_judged: revisits.warningAbout(all),
    rate_limited: throttled > 0 && 'The target answered 429, so the scan slowed down.',
    incomplete_replies:
      unanswered + cutOff > 0 &&
      `Some requests proved nothing: ${unanswered} got no reply, and ${cutOff} got one that was cut off.`,
  };
}

const isAbort = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'AbortError' || error.name === 'TimeoutError');
