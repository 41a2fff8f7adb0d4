import type { Observation } from './observation.js';
import { echoesOf } from './shape.js';

// Replies of one scan are compared word for word: in a large layout, a notice differs from a page in very few.

/** How many words one reply has and the other lacks, apart from what each repeats of its URL. */
export const differenceOf = (one: Observation, other: Observation): number =>
  countDifferent(one, other, echoesOf(one, other));

/** Whether two replies are one, but for what each repeats of its URL, as error pages do. */
export const saysTheSame = (one: Observation, other: Observation): boolean => differenceOf(one, other) === 0;

/** Whether two replies are one page. A word of its URL may be all that tells a small page from another. */
export const isSamePage = (one: Observation, other: Observation): boolean =>
  countDifferent(one, other, []) === 0;

function countDifferent(one: Observation, other: Observation, ignored: number[]): number {
  if (one.shape.status !== other.shape.status || one.shape.kind !== other.shape.kind) return Infinity;
  const unshared = new Set(one.vocabulary);
  for (const word of other.vocabulary) if (!unshared.delete(word)) unshared.add(word);
  for (const word of ignored) unshared.delete(word);
  return unshared.size;
}
