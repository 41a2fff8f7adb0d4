import { indexBy } from '@sortie/domain';
import { goesByText, matchCode } from './code.js';
import { matchFormerIdentities, matchRankedSecrets } from './former.js';
import { bestFirst, type Match, Pairing, placeOf } from './pairing.js';
import { matchTrackerIds } from './tracker.js';
import type { Described, Known, Result } from './types.js';

/** Says which of the known findings each result is. One with no match is new. */
export function match(
  results: Result[],
  known: Known[],
  { isFile }: { isFile: boolean },
): Map<Result, Match> {
  const pairing = new Pairing(results, known);
  matchTrackerIds(pairing, results, known);
  matchIdentities(pairing, (each) =>
    goesByText(each, isFile) ? undefined : [...placeOf(each), each.anchor],
  );
  matchAliases(pairing);
  matchCode(pairing, isFile);
  matchFormerIdentities(pairing);
  if (!isFile) matchRankedSecrets(pairing);
  return pairing.matches;
}

/** A finding keeps the fingerprint that it began with, so its latest identity may be another's. */
function matchIdentities(pairing: Pairing, keyOf: (each: Described) => unknown[] | undefined): void {
  for (const [results, known] of pairing.groups(keyOf, keyOf)) {
    for (const result of results) {
      pairing.pair(
        result,
        known.find(({ fingerprint }) => fingerprint === result.fingerprint),
      );
    }
    pairing.pairInOrder(results, known.toSorted(bestFirst));
  }
}

/** An advisory may gain a CVE, and a tool may put another of its ids first. Sharing some third id is not enough. */
function matchAliases(pairing: Pairing): void {
  const packageOf = ({ tool, location, anchor, packageName }: Described) =>
    packageName === null ? undefined : [tool, location, anchor];
  const isAlias = (one: Described, other: Described) =>
    one.vulnerabilityIds.includes(other.rule) || other.vulnerabilityIds.includes(one.rule);

  for (const [results, known] of pairing.groups(packageOf, packageOf)) {
    const [knownById, resultsById] = [indexBy(known, idsOf), indexBy(results, idsOf)];
    const aliasesOf = <Item extends Described>(one: Described, others: Map<string, Item[]>) =>
      [...new Set(idsOf(one).flatMap((id) => others.get(id) ?? []))].filter((other) => isAlias(one, other));
    for (const result of results) {
      const [found, ...others] = aliasesOf(result, knownById);
      // An advisory that was split, or that joins several, is not the flaw that somebody judged.
      if (found && others.length === 0 && aliasesOf(found, resultsById).length === 1)
        pairing.pair(result, found);
    }
  }
}

const idsOf = ({ rule, vulnerabilityIds }: Described): string[] => [...new Set([rule, ...vulnerabilityIds])];
