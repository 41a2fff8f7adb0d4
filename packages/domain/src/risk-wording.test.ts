import { expect, test } from '@jest/globals';
import { asPercent } from './risk-wording.js';

test('a share never reads as certain or impossible unless it is', () => {
  expect([0, 0.00004, 0.29, 0.94358, 0.99999, 1].map(asPercent)).toEqual([
    '0%',
    '<0.1%',
    '29%',
    '94.3%',
    '99.9%',
    '100%',
  ]);
});
