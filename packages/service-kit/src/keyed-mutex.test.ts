import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { batched, KeyedMutex } from './concurrency.js';

test('work for one key waits its turn, even behind a failure, and other keys do not wait', async () => {
  const mutex = new KeyedMutex();
  const steps = [];
  const failSlowly = async () => {
    await setImmediate();
    steps.push('a1');
    throw new Error('Refused');
  };

  const results = await Promise.allSettled([
    mutex.runExclusive('a', failSlowly),
    mutex.runExclusive('a', async () => steps.push('a2')),
    mutex.runExclusive('b', async () => steps.push('b1')),
  ]);
  expect(steps).toEqual(['b1', 'a1', 'a2']);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
});

test('calls that come together share one piece of work, and a later one gets its own', async () => {
  const batches = [];
  const double = batched(async (numbers) => {
    batches.push(numbers);
    return numbers.map((number) => number * 2);
  });

  expect(await Promise.all([1, 2, 1].map(double))).toEqual([2, 4, 2]);
  expect(await double(5)).toBe(10);
  expect(batches).toEqual([[1, 2, 1], [5]]);
});

test('a failure reaches each call of its batch, and no other', async () => {
  const echo = batched(async (words) =>
    words.includes('bad') ? Promise.reject(new Error('Refused')) : words,
  );

  const results = await Promise.allSettled(['good', 'bad'].map(echo));
  expect(results.map(({ reason }) => reason.message)).toEqual(['Refused', 'Refused']);
  expect(await echo('good')).toBe('good');
});
