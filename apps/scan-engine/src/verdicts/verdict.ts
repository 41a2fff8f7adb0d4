import type { ReportedFinding } from '@sortie/contracts';
import { routeOf } from '@sortie/domain';

/** One kind of weakness. Its severity follows from its CVSS vector. */
export interface Rule {
  /** Part of every finding's identity: renaming a rule orphans its history. */
  id: string;
  /** Other ids that the same finding may have been stored under. */
  aliases?: readonly string[];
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
  /** What the finding says beyond its rule, or in the rule's place. An `anchor` makes it a finding of its own. */
  details?: Partial<ReportedFinding>;
}

/**
 * What some rules made of one location. Findings and coverage both come from this, so they cannot disagree
 * about the URL, method or parameter.
 */
export interface Verdict {
  url: URL;
  method?: string;
  parameter?: string;
  /** Where that is not the pass's own. */
  login?: string;
  sightings: Sighting[];
  /** The rules that ran to their end here, so that no sighting means no weakness. */
  covered: readonly Rule[];
  /**
   * Seen on an error or login page. A later scan can seldom cover such a location, and listing it would keep the
   * finding open, so it is reported only when it was seen nowhere else.
   */
  isIncidental?: boolean;
  /** The reply itself is the proof, so the coverage stands even if the app never serves a page. */
  needsNoApp?: boolean;
  /** What was seen that keeps a rule from being covered. */
  doubt?: string;
}

/** One rule at one URL: what a finding has for each of its locations, and what coverage must name. */
export interface RuleLocation {
  rule: Rule;
  url: URL;
  /** GET, unless it says otherwise. */
  method?: string;
  parameter?: string;
}

export const keyOf = ({ rule, url, method = 'GET', parameter }: RuleLocation): string =>
  JSON.stringify([rule.id, url.href, method, parameter]);

/** Shared by the locations that the server merges into one finding. */
export const identityOf = ({ rule, url, method = 'GET', parameter }: RuleLocation): string =>
  JSON.stringify([rule.id, url.origin + (rule.scope === 'site' ? '' : routeOf(url)), method, parameter]);
