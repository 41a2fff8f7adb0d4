import { expect, test } from '@jest/globals';
import { isInScope } from './scope.js';

test.each([
  ['/app', '/app', true],
  ['/app', '/app/orders?x=1', true],
  ['/app/index.php', '/app/other.php', true],
  ['/api/v1.2', '/api/v2', false],
  ['/shop.v2', '/payroll/', false],
  ['/u/jo.doe', '/u/other', false],
  ['/', '/anything', true],
  ['/app', '/application', false],
  ['/app', '/', false],
  ['/app', '/app/..%2Fadmin', false],
  ['/app', '/app/..;/admin', false],
  ['/app', 'http://a.example/app', false],
  ['/app', 'https://a.example:8443/app', false],
  ['/app', 'https://me@a.example/app', false],
])('for a target at %s, %s is in scope: %s', (target, url, expected) => {
  expect(isInScope(new URL(url, 'https://a.example'), new URL(target, 'https://a.example'))).toBe(expected);
});
