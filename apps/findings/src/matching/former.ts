// A finding that was stored before its reader told packages, secrets or hosts apart has to be found by its old identity.
import { groupBy, indexBy, MASKED_SECRET_ANCHOR, SECRET_ANCHOR } from '@sortie/domain';
import { isMaskedSecret } from './code.js';
import { bestFirst, type Pairing, placeOf } from './pairing.js';
import type { Known, Result } from './types.js';

const formerPlaceOf = ({ formerIdentity }: Result) => (formerIdentity ? placeOf(formerIdentity) : undefined);

const formerAnchorOf = ({ formerIdentity }: Result): string => formerIdentity?.anchor ?? '';

const withoutRank = (anchor: string): string => anchor.replace(/#\d+$/, '');

const isSecret = ({ anchor }: Result): boolean =>
  [SECRET_ANCHOR, MASKED_SECRET_ANCHOR].some((start) => anchor?.startsWith(start));

export function matchFormerIdentities(pairing: Pairing): void {
  const isUnchanged = ({ packageName }: Known) => packageName === null;
  const groups = pairing.groups(formerPlaceOf, (each) => (isUnchanged(each) ? placeOf(each) : undefined));
  for (const [results, known] of groups) {
    const packages = results.filter(({ packageName }) => packageName !== null);
    matchByName(pairing, packages, known);
    matchByAnchor(pairing, results, known);
  }
}

/** A wrapped scanner's secret may have been stored with only its rank, whatever its reader called it before that. */
export function matchRankedSecrets(pairing: Pairing): void {
  const groups = pairing.groups(
    (each) => (isMaskedSecret(each) ? placeOf(each) : undefined),
    (each) => (each.isPresent && /^#\d+$/.test(each.anchor ?? '') ? placeOf(each) : undefined),
  );
  for (const [results, known] of groups) {
    results.forEach((result, at) => pairing.pair(result, known[at], { needsReview: true }));
  }
}

/** The anchor of a package was its order, or changed with its version. But its message names it. */
function matchByName(pairing: Pairing, results: Result[], known: Known[]): void {
  if (results.length === 0) return;
  const byName = indexBy(known.toSorted(bestFirst), ({ message }) => namesIn(message));
  // A package may be named with a word that every message has, such as `version`.
  const namesOfOthers = new Set(results.map(({ packageName }) => packageName));
  for (const result of results) {
    const candidates = byName.get(result.packageName ?? '') ?? [];
    const isAboutIt = ({ message }: Known) =>
      message === result.message ||
      namesIn(message).every((name) => name === result.packageName || !namesOfOthers.has(name));
    // Each of its versions was a finding. One that is still open outranks one that was dismissed.
    pairing.pair(
      result,
      candidates.find((each) => pairing.isUnpaired(each) && isAboutIt(each)),
    );
  }
}

/** The words of its first line, each also without a version, as in `@scope/name@1.2` or `group:name:1.2`. */
function namesIn(message: string): string[] {
  const words = (message.split('\n', 1)[0] ?? '').match(/[^\s,;()'"`]*[^\s,;()'"`.:]/g) ?? [];
  return [...new Set(words.flatMap((word) => [word, word.replace(/(?<=.)[@:]v?\d[^@]*$/, '')]))];
}

function matchByAnchor(pairing: Pairing, results: Result[], known: Known[]): void {
  const byAnchor = groupBy(known.toSorted(bestFirst), ({ anchor }) => anchor ?? '');
  const siblings = groupBy(known, ({ anchor }) => withoutRank(anchor ?? ''));
  const claimants = groupBy(results, (result) => withoutRank(formerAnchorOf(result)));

  for (const result of results) {
    const [anchor, base] = [formerAnchorOf(result), withoutRank(formerAnchorOf(result))];
    const found = byAnchor.get(anchor)?.find((each) => pairing.isUnpaired(each));
    // Whatever its order, a finding about one package is never another's.
    if (!found || (result.packageName !== null && found.message !== result.message)) continue;
    const wasShared = [siblings, claimants].some((groups) => (groups.get(base)?.length ?? 0) > 1);
    // A message says nothing of which secret it is about.
    const isOnlyRanked = anchor !== base && (isSecret(result) || found.message !== result.message);
    pairing.pair(result, found, {
      needsReview: wasShared || isOnlyRanked || result.formerIdentity?.isOneOfSeveral,
    });
  }
}
