import { expect, test } from '@jest/globals';
import { isHostPattern, matchesHostPattern } from './host-pattern.js';

test.each([
  'localhost',
  'localhost:3000',
  '127.0.0.1',
  '[::1]:80',
  '*.app.example',
  'pr-*.a.app.example:8443',
])('%s is a host pattern', (pattern) => expect(isHostPattern(pattern)).toBe(true));

test.each([
  '*',
  '*.example',
  'app.*',
  'a.app*.example',
  '*.0.0.1',
  'https://a.example',
  'a.example/x',
  'a:0',
  'a:70000',
])('%s is none', (pattern) => expect(isHostPattern(pattern)).toBe(false));

test.each([
  ['pr-*.app.example', 'https://pr-12.app.example/x', true],
  ['pr-*.app.example', 'https://pr-12.app.example.evil.example', false],
  ['pr-*.app.example', 'https://pr-1.other.app.example', false],
  ['*-web.app.example', 'https://a-web2.app.example', false],
  ['*.app.example', 'https://app.example', false],
  ['localhost', 'http://localhost:3000', true],
  ['localhost:3000', 'http://localhost:3001', false],
  ['app.example:443', 'https://app.example', true],
  ['app.example:443', 'http://app.example', false],
  ['[0:0::1]', 'http://[::1]:3000', true],
])('%s against %s is %s', (pattern, url, expected) => {
  expect(matchesHostPattern(new URL(url), pattern)).toBe(expected);
});
