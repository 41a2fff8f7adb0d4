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
