import { expect, test } from '@jest/globals';
import { statusOf } from './status.js';

const UNTROUBLED = { hasCritical: false, hasHigh: false, isThin: false };

test.each([
  [89.96, 100, 'needs_improvement'],
  [69.96, 100, 'at_risk'],
  [49.96, 100, 'non_compliant'],
  [100, 49.96, 'needs_improvement'],
])('a score of %f at a coverage of %f is not rounded up, and is %s', (score, coverage, status) => {
  expect(statusOf({ ...UNTROUBLED, score, coverage }).status).toBe(status);
});

test('the strictest cap sets the status, and all of them are named', () => {
  const { status, heldBackBy } = statusOf({
    score: 95,
    coverage: 10,
    hasCritical: true,
    hasHigh: true,
    isThin: true,
  });
  expect(status).toBe('at_risk');
  expect(heldBackBy.map(({ code }) => code)).toEqual([
    'critical_finding',
    'high_finding',
    'low_coverage',
    'thin_coverage',
  ]);
});
