import type { EngineJob } from '@sortie/contracts';
import { MASK } from '@sortie/domain';
import {
  addressPolicyOf,
  type Emit,
  type LoginSession,
  Pacer,
  type Reply,
  reissuedSecrets,
} from '@sortie/engine-kit';
import { BrowsingHistory } from './access/history.js';
import { KnownActions } from './actions/known-actions.js';
import { rememberedIn } from './actions/remembered-actions.js';
import { Writes } from './active/writes.js';
import { PassBrowser } from './browser/pass-browser.js';
import type { AccessStep, SignIn } from './checks/check.js';
import { CHECKS } from './checks/index.js';
import { LinkLabels } from './crawl/link-labels.js';
import { Logins } from './crawl/logins.js';
import { Reach } from './crawl/reach.js';
import { Scripts } from './crawl/scripts.js';
import { SkippedActions } from './crawl/skipped-actions.js';
import { Surface } from './crawl/surface.js';
import { type ClientSettings, type HttpClient, newTally } from './http/client.js';
import { toPage } from './http/page.js';
import { Detector } from './libraries/detector.js';
import { Inventory } from './libraries/inventory.js';
import { limitsOf } from './limits.js';
import type { Secrets } from './login/secrets.js';
import { Findings } from './output/findings.js';
import { ProgressLog } from './output/progress-log.js';
import { Results } from './output/results.js';
import { RouteLog } from './output/route-log.js';
import { Observer } from './recognition/observer.js';
import { Recogniser } from './recognition/recogniser.js';
import type { KnownLocation } from './revisits/known-locations.js';
import { Revisits } from './revisits/revisits.js';
import { Visits } from './revisits/visits.js';
import { narrowed, scopeOf } from './scope.js';

/** What the passes of one scan have in common. */
export type Shared = ReturnType<typeof sharedOf>;

export function sharedOf(job: EngineJob, secrets: Secrets, output: Emit, browserPath: string | undefined) {
  const limits = limitsOf(job);
  const scope = scopeOf(new URL(job.target.scanUrl), job.rules);
  const emit: Emit = (event) => output(secrets.maskEvent(event));
  return {
    job,
    limits,
    scope,
    secrets,
    emit,
    browserPath,
    /** The server and the runner have both agreed to it. */
    isActive: job.rules.activeTesting === true,
    addresses: addressPolicyOf(job),
    pacer: new Pacer(limits.requestsPerSecond),
    tally: newTally(),
    progress: new ProgressLog(emit),
    findings: new Findings(emit),
    detector: job.retireJs && new Detector(job.retireJs),
    writes: new Writes(),
    actions: new KnownActions(scope, rememberedIn(job)),
  };
}

export interface PassPlan {
  knownLocations: readonly KnownLocation[];
  /** How long the pass may take. */
  passMs: number;
  /** Ends the pass when that time is up. */
  signal: AbortSignal;
  /** The login's label, `''` for none, or undefined in a scan that has no credentials. */
  login: string | undefined;
  session?: LoginSession;
  clientOf: (settings: ClientSettings) => HttpClient;
  isLoginProven?: () => boolean;
  signIn?: SignIn;
  access?: AccessStep;
  /** What an earlier pass was shown, as the same visitor. */
  history?: BrowsingHistory;
  hasSignedInPassNext?: boolean;
  /** Why the pass before did not recognise the app. */
  earlierDoubt?: string;
}

/** What one pass works with, in a full scan or a retest. */
export type ScanContext = ReturnType<typeof contextOf>;

export function contextOf(shared: Shared, plan: PassPlan) {
  const { job, limits, progress, findings, secrets, actions } = shared;
  const { knownLocations, login } = plan;
  const labels = new LinkLabels(shared.scope, Boolean(login));
  const scope = narrowed(shared.scope, (url) => labels.actionAt(url) ?? actions.actionAt(url));

  const read = (url: URL, reply: Reply, showsWrite = false) => {
    const reissued = reissuedSecrets(plan.session?.credentials, reply.headers);
    const masked = secrets.maskReply(reply, reissued);
    const hasOwnMasks = masked.body !== reply.body && !reply.body.includes(MASK);
    const page = { ...toPage(url, masked), hasOwnMasks };
    labels.read(page);
    if (!showsWrite) actions.read(page);
    return page;
  };
  const client = plan.clientOf({ ...shared, scope, signal: plan.signal, read });
  const only = job.isRetest ? knownLocations : undefined;
  const results = new Results(findings, { only, login, tested: progress.tested });
  const observer = new Observer(scope, client);
  const browser = new PassBrowser({ ...shared, scope, client, signal: plan.signal, read });
  const ofScripts = {
    scripts: new Scripts(scope, progress, browser),
    libraries: new Inventory(shared.detector, scope),
  };
  const visits = new Visits(client, CHECKS, results, observer, { ...ofScripts, login });
  const routes = new RouteLog(shared.emit, login);
  // A retest probes nothing that its crawl finds, but needs the forms that its findings lie in.
  const surface = job.isRetest ? new Surface(scope, 0, limits.revisits) : new Surface(scope, limits.probes);
  const context = {
    ...shared,
    ...plan,
    ...ofScripts,
    scope,
    client,
    browser,
    labels,
    results,
    observer,
    visits,
    routes,
    surface,
  };
  const recogniser = new Recogniser(context);
  return {
    ...context,
    recogniser,
    revisits: new Revisits({ ...context, recogniser }),
    reach: new Reach(scope, client),
    skipped: new SkippedActions(scope, actions, context.routes),
    logins: new Logins(login),
    history: plan.history ?? new BrowsingHistory(scope.start.origin, actions),
  };
}

/** Messages by warning code. One that is false or undefined does not apply. */
export type Warnings = Record<string, string | false | undefined>;
