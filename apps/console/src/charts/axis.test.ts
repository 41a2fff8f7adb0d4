import { expect, test } from '@jest/globals';
import { roundTop } from './axis';

test.each([
  [0, 2],
  [1, 2],
  [3, 4],
  [5, 6],
  [10, 10],
  [11, 12],
  [41, 50],
  [81, 100],
  [1201, 1600],
])('an axis for %i ends at %i', (value, top) => expect(roundTop(value)).toBe(top));

test('the tallest bar always fits and fills at least half, and the middle label is whole', () => {
  const misfits = Array.from({ length: 20_000 }, (_, index) => index + 1).filter((value) => {
    const top = roundTop(value);
    return top < value || top > 2 * value || top % 2 !== 0;
  });
  expect(misfits).toEqual([]);
});
