import { isDismissed } from '@sortie/contracts';
import { compareTexts, groupBy } from '@sortie/domain';
import type { Described, IdentityParts, Known, Result } from './types.js';

export interface Match {
  known: Known;
  /** Only its order says that they are one. */
  needsReview: boolean;
}

/** Undefined leaves one out of a pass. */
type KeyOf<Item> = (item: Item) => unknown[] | undefined;

/** Every part but the anchor. */
export const placeOf = ({ tool, rule, location, method, parameter }: IdentityParts) => [
  tool,
  rule,
  location,
  method,
  parameter,
];

export const wasDismissed = ({ userStatus }: Known): boolean => isDismissed(userStatus);

/** Where several would do equally well, one that is still there comes first, and then one that hides nothing. */
export const bestFirst = (a: Known, b: Known): number =>
  Number(b.isPresent) - Number(a.isPresent) || Number(wasDismissed(a)) - Number(wasDismissed(b));

const inFileOrder = (a: Described, b: Described): number =>
  (a.line ?? 0) - (b.line ?? 0) || compareTexts(a.anchor ?? '', b.anchor ?? '');

/** Pairs results with known findings in passes, from the surest evidence to the weakest. Each is paired once at most. */
export class Pairing {
  readonly matches = new Map<Result, Match>();
  readonly #results: Set<Result>;
  readonly #known: Set<Known>;

  constructor(results: Result[], known: Known[]) {
    this.#results = new Set(results.toSorted(inFileOrder));
    this.#known = new Set(known.toSorted(inFileOrder));
  }

  /** Those that are still unpaired and have a key in common, each side in the order of its file. */
  *groups(keyOfResult: KeyOf<Result>, keyOfKnown: KeyOf<Known>): Generator<[Result[], Known[]]> {
    const known = byKey(this.#known, keyOfKnown);
    if (known.size === 0) return;
    for (const [key, results] of byKey(this.#results, keyOfResult)) {
      const candidates = known.get(key);
      if (candidates) yield [results, candidates];
    }
  }

  /** Does nothing if either is missing or paired already. */
  pair(result: Result | undefined, known: Known | undefined, { needsReview = false } = {}): void {
    if (!result || !known || !this.#results.has(result) || !this.#known.has(known)) return;
    this.#results.delete(result);
    this.#known.delete(known);
    this.matches.set(result, { known, needsReview });
  }

  pairInOrder(results: Result[], known: Known[]): void {
    const unpaired = known.filter((each) => this.isUnpaired(each));
    results.filter((each) => this.#results.has(each)).forEach((each, at) => this.pair(each, unpaired[at]));
  }

  isUnpaired(known: Known): boolean {
    return this.#known.has(known);
  }

  /** No later pass may pair it. */
  withdraw(known: Known): void {
    this.#known.delete(known);
  }
}

function byKey<Item>(items: Iterable<Item>, keyOf: KeyOf<Item>): Map<string, Item[]> {
  const groups = groupBy([...items], (item) => JSON.stringify(keyOf(item) ?? null));
  groups.delete('null');
  return groups;
}
