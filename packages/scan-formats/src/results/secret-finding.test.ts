import { expect, test } from '@jest/globals';
import { secretFinding, withSecretAnchor } from './secret-finding.js';

const anchorOf = (found, key = 'one') => withSecretAnchor(secretFinding(found), Buffer.from(key)).anchor;

test("a secret's anchor depends on the secret and the key, and not on the text round it", () => {
  const anchor = anchorOf({ secret: 'hunter2', context: 'a = hunter2' });

  expect(anchor).toMatch(/^secret\/[\da-f]{32}$/);
  expect(anchorOf({ secret: 'hunter2', context: 'b = hunter2' })).toBe(anchor);
  expect(anchorOf({ secret: 'hunter3', context: 'a = hunter3' })).not.toBe(anchor);
  expect(anchorOf({ secret: 'hunter2' }, 'two')).not.toBe(anchor);
});

test('a secret that its tool masked goes by the text round it, however it was masked', () => {
  const anchor = anchorOf({ secret: 'REDACTED', context: 'db_key = REDACTED' });

  expect(anchor).toMatch(/^masked\/[\da-f]{32}$/);
  expect(anchorOf({ context: '  db_key = ********' })).toBe(anchor);
  expect(anchorOf({ context: 'mail_key = ********' })).not.toBe(anchor);
  expect(anchorOf({ secret: 'REDACTED' })).toBe('masked/');
});

test('with no key, a secret goes by what stands before it, and by no secret', () => {
  const unkeyed = (secret, context) => withSecretAnchor(secretFinding({ secret, context })).anchor;
  const anchor = unkeyed('hunter2', 'a = one\nlogin("two", Zq8xK2mP9v, "db": "hunter2", three)');

  expect(anchor).toMatch(/^masked\/[\da-f]{32}$/);
  expect(unkeyed('swordfish', 'a = four\nlogin("five", Yy7uH3nB5c, "db": "swordfish", six)')).toBe(anchor);
  expect(unkeyed('hunter2', 'login("two", Zq8xK2mP9v, "mail": "hunter2")')).not.toBe(anchor);
  expect(unkeyed(undefined, 'db = ********')).toBe(unkeyed('hunter2', 'db = hunter2'));
  expect([unkeyed('hunter2'), unkeyed('hunter2', 'db = other')]).toEqual(['masked/', 'masked/']);
});
