import { expect, test } from '@jest/globals';
import { toFinding } from '../store/columns.js';
import { isOnTarget } from './worker.js';

test.each([
  ['http://localhost:3000', 'http://localhost:3000/a', true],
  ['http://localhost:3000', '/a', true],
  ['http://localhost:3000', 'localhost', true],
  ['http://localhost:3000', 'localhost:3000/a', true],
  ['http://localhost:3000', 'http://localhost:4000/a', false],
  ['http://localhost:3000', 'localhost:4000', false],
  ['http://localhost:3000', 'http://localhost/a', false],
  ['https://app.example', 'http://app.example/a', true],
  ['http://app.example', 'app.example:443', true],
  ['https://app.example', 'http://app.example:443/', true],
  ['https://app.example:8443', 'app.example/a?at=10:30', true],
  ['https://app.example', 'https://app.example:8443/', false],
  ['https://app.example', 'shop.example', false],
])('for the target %s, a result at %s is on it: %s', (scanUrl, affectedUrl, expected) => {
  const finding = toFinding({ title: 'A', severity: 'low', affectedUrl }, { engine: 'import', scanUrl }, '');
  expect(isOnTarget(finding, new URL(scanUrl))).toBe(expected);
});
