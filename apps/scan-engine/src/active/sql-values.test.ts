import { expect, test } from '@jest/globals';
import { isSafeToExtend, pairsFor } from './sql-values.js';

const shapesOf = (value, isLookup) =>
  pairsFor(value, isLookup).map(({ valueFor }) => valueFor(value, true).replace(/NULLIF\(.*?\)/, 'N'));

test('a write gets only the pairs that keep its value', () => {
  expect(shapesOf('7', false)).toEqual(['7*N', "' '7", '" "7']);
  expect(shapesOf('ada', false)).toEqual([]);
  expect(shapesOf('1', false).slice(3)).toEqual([`1' AND N=1 AND 'x' LIKE 'x`, '1" AND N=1 AND "x" LIKE "x']);
});

test.each(['1', '7', 'ada'])('no AND follows %s until MySQL is ruled out', (value) => {
  const firstGuards = pairsFor(value, true)
    .filter(({ valueFor }) => valueFor(value, true).includes('AND'))
    .map(({ guards }) => guards[0]);
  expect(new Set(firstGuards)).toEqual(new Set([`${value}' '`, `${value}" "`]));
});

test('the halves of a condition differ only in a sum', () => {
  for (const { valueFor } of pairsFor('7', true).filter(({ what }) => what === 'a condition')) {
    const [whenTrue, whenNull] = [valueFor('7', true), valueFor('7', false)];
    const sumIn = (value) => /(\d+)\+(\d+)-(\d+)/.exec(value).slice(1).map(Number);
    expect(whenTrue.replace(/\d/g, '0')).toBe(whenNull.replace(/\d/g, '0'));
    expect([whenTrue, whenNull].map(sumIn).map(([a, b, c]) => a + b - c)).toEqual([0, 1]);
  }
});

test("an app's own value that could cut a query short is not built on", () => {
  expect(["it's -- fine", 'a#b', 'a;b', 'a\\', 'a/*'].filter(isSafeToExtend)).toEqual([]);
  expect(isSafeToExtend('green-tea 2')).toBe(true);
});
