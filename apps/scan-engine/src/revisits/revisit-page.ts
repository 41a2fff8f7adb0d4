import { whatWasSeen } from '@sortie/engine-kit';
import type { RevisitContext } from '../checks/check.js';
import type { RuleLocation, Verdict } from '../verdicts/verdict.js';
import { endOf, type Visit } from './visits.js';

/**
 * For a rule that inspects pages. The location is covered if its page, or the one that it has moved to, was
 * judged by the rule or is gone. Sightings are reported as each page is inspected.
 */
export async function revisitPage(location: RuleLocation, context: RevisitContext): Promise<Verdict> {
  const trail = await context.visits.trailFrom(location.url);
  const isSettled = trail.some((visit) => settles(visit, location));
  return ifPageIsOwn(coverageOf(location, isSettled), context);
}

export const settles = ({ outcome, coverage }: Visit, { rule, parameter }: RuleLocation): boolean =>
  outcome === 'gone' ||
  coverage.some((entry) => entry.parameter === parameter && entry.covered.includes(rule));

export const coverageOf = ({ rule, url, parameter }: RuleLocation, isCovered: boolean): Verdict => ({
  url,
  parameter,
  sightings: [],
  covered: isCovered ? [rule] : [],
});

/** Takes a verdict's coverage back, unless the page at which its URL ends is the app's own. */
export async function ifPageIsOwn(verdict: Verdict, context: RevisitContext): Promise<Verdict> {
  const { app, observer, visits } = context;
  if (!app || verdict.covered.length === 0) return verdict;

  const trail = await visits.trailFrom(verdict.url);
  const end = observer.visitOf(endOf(trail).url);
  const first = observer.visitOf(verdict.url);
  // A redirect is the very reply that was judged, wherever it leads, unless the location used to be a page.
  if (first?.redirectsTo && !app.wasServed(verdict.url) && (await app.ownsAnswer(first))) return verdict;
  if (end && (await app.ownsPage(verdict.url, end))) return verdict;
  return {
    ...verdict,
    covered: [],
    doubt: end && `${whatWasSeen(end)}, which is not one of the app's pages.`,
  };
}
