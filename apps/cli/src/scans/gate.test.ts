import { expect, it } from '@jest/globals';
import { applyGate } from './gate.js';

const finding = (title, severity, userStatus = 'open') => ({ title, severity, userStatus });

const CHANGES = {
  new: [finding('new', 'info'), finding('not real', 'critical', 'false_positive')],
  regressed: [finding('back', 'medium', 'fixed')],
  stillPresent: [finding('old', 'high', 'in_progress'), finding('accepted', 'critical', 'accepted_risk')],
  verifiedFixed: [finding('gone', 'critical', 'fixed')],
  notRetested: [finding('unseen', 'critical')],
};

it.each([
  [{ failOn: 'critical' }, []],
  [{ failOn: 'high' }, ['old']],
  [{ failOn: 'info' }, ['new', 'back', 'old']],
  [{ failOn: 'high', newOnly: true }, []],
  [{ failOn: 'medium', newOnly: true }, ['back']],
  [{ newOnly: true }, ['new', 'back']],
])('with %j, fails on %j', (flags, titles) => {
  const { passed, findings } = applyGate(CHANGES, flags);
  expect([passed, findings.map(({ title }) => title)]).toEqual([titles.length === 0, titles]);
});

it('fails on a dismissed finding that has got worse, if that brings it to the gate', () => {
  const stillPresent = [{ ...finding('worse', 'high', 'accepted_risk'), needsReview: true }];
  const passes = (flags) => applyGate({ ...CHANGES, stillPresent }, flags).passed;
  expect(passes({ failOn: 'high' })).toBe(false);
  expect(passes({ failOn: 'critical' })).toBe(true);
  expect(passes({ failOn: 'high', newOnly: true })).toBe(true);
});

it('is not there unless it is asked for', () => {
  expect(applyGate(CHANGES, {})).toBeNull();
});
