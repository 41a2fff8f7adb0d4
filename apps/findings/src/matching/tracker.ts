// Another tracker's file says which of its findings each result is, whatever has become of their titles and places.
import { indexBy } from '@sortie/domain';
import type { Pairing } from './pairing.js';
import type { Described, Known, Result } from './types.js';

export const isTracked = ({ trackerIds }: Described): boolean => trackerIds.length > 0;

/** With nothing else in common, one id is two trackers' number for different things. */
const areAlike = (one: Described, other: Described): boolean =>
  one.tool === other.tool || one.rule === other.rule;

/** Call it before any other pass. It leaves none of them a finding that has another id. */
export function matchTrackerIds(pairing: Pairing, results: Result[], known: Known[]): void {
  const tracked = results.filter(isTracked);
  if (tracked.length === 0) return;

  function pairBy(idsOfResult: (result: Result) => string[], idsOfKnown: (each: Known) => string[]): void {
    const byId = indexBy(known, idsOfKnown);
    for (const result of tracked) {
      const candidates = idsOfResult(result).flatMap((id) => byId.get(id) ?? []);
      pairing.pair(
        result,
        candidates.find((each) => pairing.isUnpaired(each) && areAlike(result, each)),
      );
    }
  }

  const ownIds = ({ trackerIds }: Described) => trackerIds;
  // Where two results that were one have parted, the finding stays with the id that it got last.
  pairBy(ownIds, ({ trackerIds }) => trackerIds.slice(0, 1));
  pairBy(ownIds, ownIds);
  pairBy(({ joinedIds }) => joinedIds, ownIds);
  for (const each of known.filter(isTracked)) pairing.withdraw(each);
}
