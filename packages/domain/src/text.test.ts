import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isStorable, toPlainLine, toStorable } from './text.js';

test('any text becomes storable within its limit, and storable text that fits is untouched', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\0', '\ud83d', '\ude00', '😀', '\n') });
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (given, limit) => {
      const stored = toStorable(given, limit);
      expect([isStorable(stored), stored.length <= limit]).toEqual([true, true]);
      expect(stored === given).toBe(isStorable(given) && given.length <= limit);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a plain line has no escapes, line breaks or direction overrides', () => {
  expect(toPlainLine('a\u001b[2J\r\nb\u202ec')).toBe('a\uFFFD[2J b\uFFFDc');
});
