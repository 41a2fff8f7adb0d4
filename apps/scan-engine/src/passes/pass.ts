import type { EngineJob } from '@sortie/contracts';
import { addressPolicyOf, type Emit, type Pacer, reissuedSecrets } from '@sortie/engine-kit';
import { CHECKS } from '../checks/index.js';
import { LinkLabels } from '../crawl/link-labels.js';
import { Logins } from '../crawl/logins.js';
import { SkippedActions } from '../crawl/skipped-actions.js';
import { FullScan } from '../full-scan.js';
import type { ClientSettings, HttpClient, Tally } from '../http/client.js';
import { toPage } from '../http/page.js';
import type { SignIn } from '../judging/check.js';
import type { Limits } from '../limits.js';
import type { Secrets } from '../login/secrets.js';
import type { Findings } from '../output/findings.js';
import type { Narrator } from '../output/narrator.js';
import { Results } from '../output/results.js';
import { Retest } from '../retest.js';
import { Revisits } from '../revisit/revisits.js';
import type { Suspect } from '../revisit/suspects.js';
import { Visits } from '../revisit/visits.js';
import type { Procedure, ScanContext, Warnings } from '../scan-context.js';
import { narrowed, scopeOf } from '../scope.js';

/** What the passes of one scan have in common. */
export interface Shared {
  job: EngineJob;
  isRetest: boolean;
  emit: Emit;
  narrator: Narrator;
  findings: Findings;
  secrets: Secrets;
  pacer: Pacer;
  tally: Tally;
}

export interface PassPlan {
  suspects: readonly Suspect[];
  limits: Limits;
  /** Ends the pass when its time is up. */
  signal: AbortSignal;
  /** The login's label, `''` for none, or undefined in a scan that has no credentials. */
  login: string | undefined;
  clientOf: (settings: ClientSettings) => HttpClient;
  /** A signed-in pass follows. */
  isPrelude?: boolean;
  isLoginProven?: () => boolean;
  signIn?: SignIn;
}

/** One look at the target, as a stranger or as a signed-in user. */
export class Pass {
  readonly context: ScanContext;
  readonly #procedure: Procedure;

  constructor(
    shared: Shared,
    private readonly plan: PassPlan,
  ) {
    this.context = contextOf(shared, plan);
    this.#procedure = new (shared.isRetest ? Retest : FullScan)(this.context, plan.suspects);
  }

  async run(prepare?: () => Promise<void>): Promise<void> {
    const { client, narrator, results } = this.context;
    try {
      await prepare?.();
      await this.#procedure.run();
    } catch (error) {
      if (!isAbort(error)) throw error;
      await narrator.warn('time_limit_reached', 'The scan ran out of time before every check had run.');
    } finally {
      client.close();
      await results.flush();
    }
  }

  get warnings(): Warnings {
    return this.#procedure.warnings();
  }

  get unjudgedPaths(): string[] {
    return this.context.revisits.unjudgedPathsOf(this.plan.suspects);
  }
}

function contextOf(shared: Shared, plan: PassPlan): ScanContext {
  const { job, isRetest, emit, narrator, findings, secrets, pacer, tally } = shared;
  const { suspects, limits, signal, login, isLoginProven, signIn, isPrelude = false } = plan;
  const ruled = scopeOf(new URL(job.target.scanUrl), job.rules);
  const labels = new LinkLabels(ruled, Boolean(login));
  const scope = narrowed(ruled, (url) => labels.actionAt(url));

  const read: ClientSettings['read'] = (url, reply) => {
    const page = toPage(
      url,
      secrets.maskReply(reply, reissuedSecrets(login ? job.credentials : undefined, reply.headers)),
    );
    labels.read(page);
    return page;
  };
  const client = plan.clientOf({
    scope,
    addresses: addressPolicyOf(job),
    limits,
    signal,
    pacer,
    tally,
    read,
  });
  const results = new Results(emit, findings, {
    only: isRetest ? suspects : undefined,
    login,
    isLoginProven,
  });
  const visits = new Visits(client, CHECKS, results);
  const common = { client, scope, results, visits, signIn, skipped: new SkippedActions(scope) };
  return {
    ...common,
    limits,
    narrator,
    isPrelude,
    logins: new Logins(login),
    revisits: new Revisits(common),
  };
}

const isAbort = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'AbortError' || error.name === 'TimeoutError');
