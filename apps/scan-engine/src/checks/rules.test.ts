import { expect, test } from '@jest/globals';
import { RULES } from './rules.js';

test('no two rules share an id', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});
