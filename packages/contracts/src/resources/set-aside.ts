import { z } from 'zod';
import { count } from '../fields.js';

export const setAside = z
  .object({
    falsePositives: count.describe('They let a control pass.'),
    manualRetests: count.describe("Fixed by a person's own retest. They let a control pass."),
    acceptedRisks: count.describe('They keep a control from passing.'),
    unverifiedFixes: count.describe('Marked fixed, with no retest. They keep a control from passing.'),
  })
  .meta({
    id: 'SetAside',
    description:
      "Findings above `info` that were closed on somebody's word, and that no scan has shown to be gone.",
  });
export type SetAside = z.infer<typeof setAside>;

const NOUNS: Record<keyof SetAside, [one: string, many: string]> = {
  falsePositives: ['false positive', 'false positives'],
  manualRetests: ['manual retest', 'manual retests'],
  acceptedRisks: ['accepted risk', 'accepted risks'],
  unverifiedFixes: ['unverified fix', 'unverified fixes'],
};

/** Such as "2 false positives", for each kind that there is any of. */
export const setAsideInWords = (counts: SetAside): string[] =>
  setAside
    .keyof()
    .options.filter((kind) => counts[kind] > 0)
    .map((kind) => `${counts[kind]} ${NOUNS[kind][counts[kind] === 1 ? 0 : 1]}`);
