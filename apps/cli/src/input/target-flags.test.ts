import { expect, it } from '@jest/globals';
import { toTargetChanges } from './target-flags.js';

const CURRENT = { authorization: { by: 'Ada', reference: 'T-1', expiresAt: '2030-01-31T00:00:00.000Z' } };

it.each([
  [{}, {}],
  [{ clear: ['tag', 'owner', 'seed-url'] }, { tags: [], owner: null, rules: { seedUrls: null } }],
  [{ authorizedUntil: 'never' }, { rules: { authorization: { by: 'Ada', reference: 'T-1' } } }],
  [{ authorizedBy: 'Bo' }, { rules: { authorization: { ...CURRENT.authorization, by: 'Bo' } } }],
  [{ authorizedBy: 'Bo', clear: ['authorization'] }, { rules: { authorization: { by: 'Bo' } } }],
])('sends %j as %j', (flags, changes) => {
  expect(toTargetChanges(flags, CURRENT)).toEqual(changes);
});

it('refuses an authorization by nobody', () => {
  expect(() => toTargetChanges({ reference: 'T-1' })).toThrow('--authorized-by');
});
