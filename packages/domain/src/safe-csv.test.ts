import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromSafeCell, MAX_CELL_LENGTH, toCsvRow, toSafeCell } from './safe-csv.js';

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\tx', '\rx', '\nx', '＝1', '  =1', '\u00A0@x', "'=1", "'' -1"])(
  '%j gets an apostrophe',
  (text) => expect(toSafeCell(text)).toBe(`'${text}`),
);

test.each(['', 'a=1', ' a', "'quoted'", '1-1'])('%j stays as it is', (text) => {
  expect(toSafeCell(text)).toBe(text);
});

test('reading a cell gives back what was written', () => {
  const text = fc.string({ unit: fc.constantFrom("'", ' ', '=', '-', '\n', 'a') });
  fc.assert(
    fc.property(text, (given) => fromSafeCell(toSafeCell(given)) === given),
    { seed: 1, numRuns: 1000 },
  );
});

test('a long cell is cut to what Excel holds, its apostrophe included', () => {
  expect(toSafeCell('='.repeat(MAX_CELL_LENGTH))).toHaveLength(MAX_CELL_LENGTH);
});

test('a row quotes every field', () => {
  expect(toCsvRow(['a";=b', 7.5, null])).toBe('"a"";=b","7.5",""\r\n');
});
