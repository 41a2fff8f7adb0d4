import { expect, test } from '@jest/globals';
import { maskerOfCopies } from './old-copies.js';

test('a text that is all mask stands for a bare token, and for no empty, short or worded copy', () => {
  const others = ['', 'a', 'table', 'paragraph', 'A title of 2 words', 'app.example/v1'];
  const mask = maskerOfCopies(['[redacted]', 't[redacted]e'])([...others, 's3ss10nxa6b5c4d']);
  expect(others.map(mask)).toEqual(others);
  expect(mask('1. s3ss10nxa6b5c4d')).toBe('1. [redacted]');
});
