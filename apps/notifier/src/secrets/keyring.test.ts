import { expect, test } from '@jest/globals';
import { Keyring } from './keyring.js';

const [OLD, NEW] = ['o'.repeat(32), 'n'.repeat(32)];
const keyring = new Keyring(OLD, []);
const sealed = keyring.seal('pässword', 'owner');

test('text opens under the key that sealed it, current or old, and for its own owner', () => {
  expect(keyring.open(sealed, 'owner')).toBe('pässword');
  expect(new Keyring(NEW, [OLD]).open(sealed, 'owner')).toBe('pässword');
  expect(new Keyring(NEW, []).open(sealed, 'owner')).toBeUndefined();
  expect(keyring.open(sealed, 'another')).toBeUndefined();
  expect(keyring.seal('pässword', 'owner')).not.toBe(sealed);
});

test('text that was changed or cut does not open', () => {
  const [keyId, nonce, ciphertext, tag] = sealed.split('.');
  for (const parts of [
    [keyId, nonce, `AAAA${ciphertext}`, tag],
    [keyId, nonce, ciphertext, tag.slice(0, 6)],
    [keyId],
    [],
  ])
    expect(keyring.open(parts.join('.'), 'owner')).toBeUndefined();
});

test('what was stored in this format keeps opening', () => {
  expect(keyring.open('5ec378e38dc57a91.VHrO3ZZc6zLdJVhi.Cz49bs_r3fRs.EgBjsk2bYUoMFt4ajG9Sag', 'owner')).toBe(
    'pässword',
  );
});
