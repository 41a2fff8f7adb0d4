import calculator from 'ae-cvss-calculator';
import { memoized } from './memoized.js';

// The calculator scores an incomplete vector as 0, so each base metric is checked first.
const V3_BASE = { AV: 'NALP', AC: 'LH', PR: 'NLH', UI: 'NR', S: 'UC', C: 'HLN', I: 'HLN', A: 'HLN' };
const V4_BASE = {
  ...{ AV: 'NALP', AC: 'LH', AT: 'NP', PR: 'NLH', UI: 'NPA' },
  ...{ VC: 'HLN', VI: 'HLN', VA: 'HLN', SC: 'HLN', SI: 'HLN', SA: 'HLN' },
};

const VERSIONS = new Map([
  ['CVSS:3.0', { base: V3_BASE, Vector: calculator.Cvss3P0 }],
  ['CVSS:3.1', { base: V3_BASE, Vector: calculator.Cvss3P1 }],
  ['CVSS:4.0', { base: V4_BASE, Vector: calculator.Cvss4P0 }],
]);

/** The base score of a CVSS 3.0, 3.1 or 4.0 vector, or undefined if it is not a whole one. */
export const cvssBaseScore = memoized((vector): number | undefined => {
  const [prefix = '', ...metrics] = vector.split('/');
  const version = VERSIONS.get(prefix);
  if (!version) return undefined;

  const baseMetrics: string[] = [];
  for (const [name, values] of Object.entries(version.base)) {
    const [metric, repeated] = metrics.filter((candidate) => candidate.startsWith(`${name}:`));
    const value = metric?.slice(name.length + 1);
    if (value?.length !== 1 || !values.includes(value) || repeated) return undefined;
    baseMetrics.push(`${name}:${value}`);
  }
  return new version.Vector([prefix, ...baseMetrics].join('/')).calculateScores().overall;
});
