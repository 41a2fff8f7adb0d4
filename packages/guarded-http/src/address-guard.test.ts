import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { policyOfVisibility } from '@sortie/domain';
import { AddressRefused, guardedAddress } from './address-guard.js';

// Nothing here opens a connection.

const RANGE = { classes: [], ranges: ['10.1.0.0/16'] };

test('a literal address must fit, and a link-local one never does', () => {
  expect(guardedAddress('10.1.2.3', RANGE).host).toBe('10.1.2.3');
  expect(() => guardedAddress('10.2.0.1', RANGE)).toThrow('this scan may reach only 10.1.0.0/16.');
  expect(() => guardedAddress('169.254.1.1', { classes: [], ranges: ['0.0.0.0/0'] })).toThrow(AddressRefused);
});

test('a name is judged by what each look-up gives', async () => {
  const lookUp = (policy) =>
    promisify(guardedAddress('localhost', policy).lookup)('localhost', { family: 4 });
  expect(await lookUp(policyOfVisibility('localhost'))).toBe('127.0.0.1');
  await expect(lookUp(RANGE)).rejects.toThrow(AddressRefused);
});
