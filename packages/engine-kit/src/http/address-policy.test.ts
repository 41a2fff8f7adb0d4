import { expect, test } from '@jest/globals';
import { policyOfVisibility } from '@sortie/domain';
import { addressPolicyOf } from './address-policy.js';

const RANGE = { classes: [], ranges: ['10.1.0.0/16'] };

test("a job's addresses replace those of its target's visibility", () => {
  const target = { visibility: 'public' };
  expect(addressPolicyOf({ target })).toEqual(policyOfVisibility('public'));
  expect(addressPolicyOf({ target, addresses: RANGE })).toBe(RANGE);
});
