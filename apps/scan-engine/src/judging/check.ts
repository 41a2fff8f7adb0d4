import type { OwnReplies } from '@sortie/engine-kit';
import type { Surface } from '../crawl/surface.js';
import type { HttpClient } from '../http/client.js';
import type { Page } from '../http/page.js';
import type { Observer } from '../recognition/observer.js';
import type { Visits } from '../revisit/visits.js';
import type { Scope } from '../scope.js';
import type { Place } from './place.js';

/** One kind of weakness. Its severity follows from its CVSS vector. */
export interface Rule {
  /** Part of every finding's identity: renaming a rule orphans its history. */
  id: string;
  title: string;
  scope: 'site' | 'page';
  cweId: `CWE-${number}`;
  cvssVector: `CVSS:3.1/${string}`;
  description: string;
  remediation: string;
}

export interface Sighting {
  rule: Rule;
  /** Built from what was recognised, never copied from a body, which may hold secrets. */
  evidence: string;
  reproduction: string[];
}

/**
 * What some rules made of one place. Findings and coverage both come from this, so they cannot disagree
 * about the URL, method or parameter.
 */
export interface Verdict {
  url: URL;
  method?: 'GET';
  parameter?: string;
  sightings: Sighting[];
  /** The rules that ran to their end here, so that no sighting means no weakness. */
  covered: readonly Rule[];
  /**
   * Seen on an error or login page. A later scan can seldom cover such a place, and listing it would keep the
   * finding open, so it is reported only when it was seen nowhere else.
   */
  isIncidental?: boolean;
  /** The reply itself is the proof, so the coverage stands even if the app never serves a page. */
  needsNoApp?: boolean;
  /** What was seen that keeps a rule from being covered. */
  doubt?: string;
}

/** What a check needs to tell whether a reply is the app's own. */
export interface AppContext {
  client: HttpClient;
  observer: Observer;
  /** Undefined where the app was not recognised. Weaknesses are then still reported, and nothing is covered. */
  app: OwnReplies | undefined;
  /** A known finding would be closed on the strength of it. */
  isRevisit?: boolean;
}

export interface ProbeContext extends AppContext {
  scope: Scope;
  surface: Surface;
  /** The places of known findings that have been judged already, and need no second probe. */
  revisits: { has: (place: Place) => boolean };
}

/** Where the scan signed in, and what came of judging the cookies that this set. */
export interface SignIn {
  url: URL;
  verdicts: readonly Verdict[];
}

export interface RevisitContext extends AppContext {
  scope: Scope;
  visits: Visits;
  signIn?: SignIn;
}

export interface Check {
  name: string;
  rules: readonly Rule[];
  /** Reads each crawled page, and sends nothing. */
  inspect?: (page: Page) => Verdict[];
  /** Sends its own requests, once the crawl has ended. */
  probe?: (context: ProbeContext) => AsyncIterable<Verdict>;
  /** Judges one place of a known finding. Without it, that is done by inspecting the page. */
  revisit?: (place: Place, context: RevisitContext) => Promise<Verdict | undefined>;
  /** Where a retest, which has no crawl, should also probe for a weakness of the whole site. */
  alsoRetestAt?: (rule: Rule, home: Page) => URL[];
  /** Whether the weakness may remain at a URL that now asks for a login. Otherwise that is a fix for strangers. */
  survivesLogin?: (url: URL, app: OwnReplies) => boolean;
  /** Its findings may lie at the one URL outside the target's origin. */
  usesPlainHttpUrl?: boolean;
}
