import { expect, test } from '@jest/globals';
import { wordsIn } from './content.js';

test("a request's id gives no word, even where a group of it has only letters", () => {
  expect(wordsIn('Not found: 5e8bcf59-beef-4690-BBCA-b31e990401ed, at sign-in')).toEqual([
    'not',
    'found',
    'at',
    'sign',
    'in',
  ]);
});
