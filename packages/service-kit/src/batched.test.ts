import { expect, test } from '@jest/globals';
import { batched } from './batched.js';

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
