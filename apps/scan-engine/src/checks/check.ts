import type { KnownFinding } from '@sortie/contracts';
import type { OwnReplies } from '@sortie/engine-kit';
import type { KnownActions } from '../actions/known-actions.js';
import type { Writes } from '../active/writes.js';
import type { PassBrowser } from '../browser/pass-browser.js';
import type { Surface } from '../crawl/surface.js';
import type { HttpClient } from '../http/client.js';
import type { Page } from '../http/page.js';
import type { ProgressLog } from '../output/progress-log.js';
import type { Results } from '../output/results.js';
import type { RouteLog } from '../output/route-log.js';
import type { Observer } from '../recognition/observer.js';
import type { Visits } from '../revisits/visits.js';
import type { Scope } from '../scope.js';
import type { Rule, RuleLocation, Verdict } from '../verdicts/verdict.js';
import type { Inspect, ScriptContext } from './inspect.js';

/** What a check needs to tell whether a reply is the app's own. */
export interface AppContext {
  client: HttpClient;
  browser: PassBrowser;
  observer: Observer;
  routes: RouteLog;
  /** Undefined where the app was not recognised. Weaknesses are then still reported, and nothing is covered. */
  app: OwnReplies | undefined;
  /** A known finding would be closed on the strength of it. */
  isRevisit?: boolean;
}

/** What both a probe and a revisit have. */
export interface CheckContext extends AppContext {
  scope: Scope;
  surface: Surface;
  actions: KnownActions;
  progress: ProgressLog;
  limits: { probes: number };
  isActive: boolean;
  writes: Writes;
}

export interface ProbeContext extends CheckContext {
  results: Pick<Results, 'hasFound'>;
  /** The locations of known findings that have been judged already, and need no second probe. */
  revisits: { has: (location: RuleLocation) => boolean };
}

/** Where the scan signed in, and what came of judging the cookies that this set. */
export interface SignIn {
  url: URL;
  verdicts: readonly Verdict[];
}

export interface RevisitContext extends CheckContext, ScriptContext {
  visits: Visits;
  signIn?: SignIn;
  access?: AccessStep;
}

export interface Revisited extends RuleLocation {
  /** Left out where a retest only looks around. */
  finding?: KnownFinding;
}

/** The signed-in pass's comparison of its logins. */
export interface AccessStep {
  run: () => Promise<void>;
  /** What `run` made of a known finding's location. */
  verdictAt: (location: Revisited) => Verdict;
}

export interface Check {
  name: string;
  rules: readonly Rule[];
  /** For a check whose findings have rules that it does not list: the rule with this id, if it is one of them. */
  ruleOf?: (id: string) => Rule | undefined;
  /** Reads each crawled page, and sends nothing. */
  inspect?: Inspect;
  /** Sends its own requests, once the crawl has ended. */
  probe?: (context: ProbeContext) => AsyncIterable<Verdict>;
  /** Judges one location of a known finding. Without it, that is done by inspecting the page. */
  revisit?: (location: Revisited, context: RevisitContext) => Promise<Verdict | undefined>;
  /** Where a retest, which has no crawl, should also probe for a weakness of the whole site. */
  alsoRetestAt?: (rule: Rule, home: Page) => URL[];
  /** The weakness moves with each build of the app's scripts, so a retest has to crawl for it. */
  retestsByCrawl?: boolean;
  /** Whether the weakness may remain at a URL that now asks for a login. Otherwise that is a fix for anonymous visitors. */
  survivesLogin?: (url: URL, app: OwnReplies) => boolean;
  /** Its findings may be of any of the scan's logins, or of two, so it says itself when one is lacking. */
  comparesLogins?: boolean;
  /** Its findings may lie in requests other than GETs, which only a crawl finds again. */
  usesAnyMethod?: boolean;
  /** Its findings may lie at the one URL outside the target's origin. */
  usesPlainHttpUrl?: boolean;
}
