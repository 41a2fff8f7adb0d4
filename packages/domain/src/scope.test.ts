import { expect, test } from '@jest/globals';
import { isExcluded, isInScope } from './scope.js';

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

test.each([
  ['/admin', '/admin/users', true],
  ['/admin', '/ADMIN', true],
  ['/admin', '/%61dmin', true],
  ['/admin', '/x/..%2f/admin', true],
  ['/admin', '/shop/admin', false],
  ['/bücher', '/b%C3%BCcher/1', true],
  ['/orders/*/cancel', '/orders/7/cancel', true],
  ['/orders/*/cancel', '/orders/7', false],
  ['*?action=wipe', '/tools?action=wipe', true],
  ['/a.c', '/abc', false],
])('%s excludes %s: %s', (prefix, path, expected) => {
  expect(isExcluded(new URL(`https://a.example${path}`), [prefix])).toBe(expected);
});
