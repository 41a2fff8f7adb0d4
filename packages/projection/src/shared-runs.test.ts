import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { SharedRuns } from './shared-runs.js';

test('those who call during a run share the next, even if that run fails', async () => {
  const runs = new SharedRuns();
  let fail;
  const first = runs.join('key', () => new Promise((_, reject) => (fail = reject)));
  await nextTurn();

  let count = 0;
  const later = [1, 2, 3].map(() => runs.join('key', () => Promise.resolve(++count)));
  expect(await runs.join('other', () => Promise.resolve(count))).toBe(0);

  fail(new Error('Failed'));
  await expect(first).rejects.toThrow('Failed');
  expect(await Promise.all(later)).toEqual([1, 1, 1]);
});
