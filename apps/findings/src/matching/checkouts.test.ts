import { expect, test } from '@jest/globals';
import { findMoves } from './checkouts.js';

const moveOf = (before, ...now) => findMoves([before], new Set(now)).get(before);

test.each([
  ['/builds/slot-1/shop/package-lock.json', '/builds/slot-2/shop/package-lock.json'],
  ['/tmp/tmp.k3Y9fA/go.mod', '/tmp/tmp.Zq81Lm/go.mod'],
  ['/var/lib/jenkins/workspace/shop/pom.xml', '/var/lib/jenkins/workspace/shop@2/pom.xml'],
  ['/home/ann/shop/src/a.js', '/home/runner/work/shop/shop/src/a.js'],
  ['C:/code/shop/src/a.js', '/src/src/a.js'],
  ['/builds/7/shop/main.tf', 'main.tf'],
  ['src/a.js', '/github/workspace/src/a.js'],
])('%s is %s in another checkout', (before, now) => {
  expect(moveOf(before, now)).toBe(now);
});

test.each([
  ['/repo/web/package-lock.json', '/repo/api/package-lock.json'],
  ['/repo/app1/package-lock.json', '/repo/app2/package-lock.json'],
  ['/repo/web/src/index.js', '/repo/api/src/index.js'],
  ['/builds/1/shop/web/src/a.js', '/builds/2/shop/api/src/a.js'],
  ['web/src/a.js', 'src/a.js'],
  ['/builds/1/shop/a.js', 'web/a.js'],
])('%s is not %s', (before, now) => {
  expect(moveOf(before, now)).toBeUndefined();
});

test('nothing has moved out of a folder that the scan still has', () => {
  expect(moveOf('/data/1/src/a.js', '/data/2/src/a.js', '/data/1/src/b.js')).toBeUndefined();
});

test('a folder is no checkout if the scan has files beside it', () => {
  expect(moveOf('/repo/accounts/111/main.tf', '/repo/accounts/222/main.tf', '/repo/dns.tf')).toBeUndefined();
});

test('of two files with one name, the shallower is the one at the top', () => {
  const moves = findMoves(['/b/shop/web/a.js', '/b/shop/a.js'], new Set(['a.js']));
  expect([...moves]).toEqual([['/b/shop/a.js', 'a.js']]);
});
