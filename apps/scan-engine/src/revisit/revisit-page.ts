import type { RevisitContext, Verdict } from '../judging/check.js';
import type { Place } from '../judging/place.js';
import type { Visit } from './visit.js';

/**
 * For a rule that inspects pages. The place is covered if its page, or the one that it has moved to, was
 * judged by the rule or is gone. Sightings are reported as each page is inspected.
 */
export async function revisitPage(place: Place, { visits }: RevisitContext): Promise<Verdict> {
  const trail = await visits.trailFrom(place.url);
  return coverageOf(
    place,
    trail.some((visit) => settles(visit, place)),
  );
}

export const settles = ({ outcome, coverage }: Visit, { rule, parameter }: Place): boolean =>
  outcome === 'gone' ||
  coverage.some((entry) => entry.parameter === parameter && entry.covered.includes(rule));

export const coverageOf = ({ rule, url, parameter }: Place, isCovered: boolean): Verdict => ({
  url,
  parameter,
  sightings: [],
  covered: isCovered ? [rule] : [],
});
