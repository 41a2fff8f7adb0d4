import type { EngineJob } from '@sortie/contracts';
import {
  addressPolicyOf,
  type Emit,
  inconclusiveEvents,
  type Pacer,
  reissuedSecrets,
} from '@sortie/engine-kit';
import type { KnownActions } from '../actions/known-actions.js';
import type { SignIn } from '../checks/check.js';
import { CHECKS } from '../checks/index.js';
import { LinkLabels } from '../crawl/link-labels.js';
import { Logins } from '../crawl/logins.js';
import { SkippedActions } from '../crawl/skipped-actions.js';
import { FullScan } from '../full-scan.js';
import type { ClientSettings, HttpClient, Tally } from '../http/client.js';
import { toPage } from '../http/page.js';
import type { Limits } from '../limits.js';
import type { Secrets } from '../login/secrets.js';
import type { Findings } from '../output/findings.js';
import type { ProgressLog } from '../output/progress-log.js';
import { Results } from '../output/results.js';
import { Observer } from '../recognition/observer.js';
import { Recogniser } from '../recognition/recogniser.js';
import { Retest } from '../retest.js';
import type { KnownLocation } from '../revisits/known-locations.js';
import { Revisits } from '../revisits/revisits.js';
import { Visits } from '../revisits/visits.js';
import type { Procedure, ScanContext, Warnings } from '../scan-context.js';
import { narrowed, scopeOf } from '../scope.js';

/** What the passes of one scan have in common. */
export interface Shared {
  job: EngineJob;
  isRetest: boolean;
  emit: Emit;
  progress: ProgressLog;
  findings: Findings;
  secrets: Secrets;
  actions: KnownActions;
  pacer: Pacer;
  tally: Tally;
}

export interface PassPlan {
  knownLocations: readonly KnownLocation[];
  limits: Limits;
  /** Ends the pass when its time is up. */
  signal: AbortSignal;
  /** The login's label, `''` for none, or undefined in a scan that has no credentials. */
  login: string | undefined;
  clientOf: (settings: ClientSettings) => HttpClient;
  /** A signed-in pass follows. */
  hasSignedInPassNext?: boolean;
  isLoginProven?: () => boolean;
  signIn?: SignIn;
  /** Why the pass before did not recognise the app. */
  earlierDoubt?: string;
}

/** One look at the target, anonymously or as a signed-in user. */
export class Pass {
  readonly context: ScanContext;
  readonly #procedure: Procedure;
  #hasLooked = false;

  constructor(
    private readonly shared: Shared,
    private readonly plan: PassPlan,
  ) {
    this.context = contextOf(shared, plan);
    this.#procedure = new (shared.isRetest ? Retest : FullScan)(this.context, plan.knownLocations);
  }

  async run(prepare?: () => Promise<void>): Promise<void> {
    const { client, progress } = this.context;
    this.#hasLooked = !this.shared.isRetest || this.plan.knownLocations.length > 0;
    try {
      await prepare?.();
      await this.#procedure.run();
    } catch (error) {
      if (!isAbort(error)) throw error;
      await progress.warn('time_limit_reached', 'The scan ran out of time before every check had run.');
    } finally {
      client.close();
      await this.#emitCoverage();
    }
  }

  get warnings(): Warnings {
    return {
      ...this.#procedure.warnings(),
      app_not_seen: this.#hasLooked && this.context.recogniser.warning,
    };
  }

  get unjudgedPaths(): string[] {
    return this.context.revisits.unjudgedPaths;
  }

  /** Emits the pass's coverage, and the known findings that it could not judge. */
  async #emitCoverage(): Promise<void> {
    const { recogniser, results, revisits } = this.context;
    const isLoginProven = this.plan.isLoginProven?.() ?? true;
    const coverage = isLoginProven ? results.coverage({ isAppSeen: !recogniser.current.doubt }) : [];
    for (const event of [...coverage, ...inconclusiveEvents(revisits.inconclusives)])
      await this.shared.emit(event);
  }
}

function contextOf(shared: Shared, plan: PassPlan): ScanContext {
  const { job, isRetest, emit, progress, findings, secrets, actions, pacer, tally } = shared;
  const { knownLocations, limits, signal, login, earlierDoubt, signIn, hasSignedInPassNext = false } = plan;
  const ruled = scopeOf(new URL(job.target.scanUrl), job.rules);
  const labels = new LinkLabels(ruled, Boolean(login));
  const scope = narrowed(ruled, (url) => labels.actionAt(url) ?? actions.actionAt(url));

  const read: ClientSettings['read'] = (url, reply) => {
    const page = toPage(
      url,
      secrets.maskReply(reply, reissuedSecrets(login ? job.credentials : undefined, reply.headers)),
    );
    labels.read(page);
    actions.read(page);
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
  const results = new Results(findings, {
    only: isRetest ? knownLocations : undefined,
    login,
    tested: progress.tested,
  });
  const observer = new Observer(scope, client);
  const recogniser = new Recogniser(observer, { job, emit, findings, actions, login, earlierDoubt });
  const visits = new Visits(client, CHECKS, results, observer);
  const common = {
    client,
    scope,
    results,
    observer,
    recogniser,
    visits,
    signIn,
    actions,
  };
  return {
    ...common,
    skipped: new SkippedActions(scope, actions),
    limits,
    progress,
    hasSignedInPassNext,
    logins: new Logins(login),
    revisits: new Revisits({ ...common, isSignedIn: Boolean(login) }),
  };
}

const isAbort = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'AbortError' || error.name === 'TimeoutError');
