import { expect, jest, test } from '@jest/globals';
import { memoized } from './memoized.js';

test('a short text is worked out once, even if it gives nothing', () => {
  const work = jest.fn((text) => (text === 'none' ? undefined : text.length));
  expect(['abc', 'none', 'abc', 'none'].map(memoized(work))).toEqual([3, undefined, 3, undefined]);
  expect(work).toHaveBeenCalledTimes(2);
});

test.each([
  ['a long text', ['x'.repeat(301)]],
  ['a text that thousands have followed', Array.from({ length: 2001 }, (_, index) => `rule-${index}`)],
])('%s is not kept', (_, texts) => {
  const work = jest.fn((text) => text.length);
  [...texts, texts[0]].forEach(memoized(work));
  expect(work).toHaveBeenCalledTimes(texts.length + 1);
});
