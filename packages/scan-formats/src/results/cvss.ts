import type { Draft } from './draft.js';

export type Cvss = Pick<Draft, 'cvssVector' | 'cvssScore'>;

/** Of ratings in order of preference, the first in CVSS 3 or 4, or else the first. A score stays with its own vector. */
export function bestCvss(ratings: Cvss[]): Cvss {
  // Tools write 0 for a score that they do not know.
  const known = ratings
    .map(({ cvssVector, cvssScore }) => ({
      cvssVector,
      cvssScore: Number(cvssScore) ? cvssScore : undefined,
    }))
    .filter(({ cvssVector, cvssScore }) => cvssVector ?? cvssScore);
  return known.find(({ cvssVector }) => /^CVSS:[34]/i.test(cvssVector ?? '')) ?? known[0] ?? {};
}
