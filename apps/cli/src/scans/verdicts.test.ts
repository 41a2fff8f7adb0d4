import { expect, it } from '@jest/globals';
import { judgeRetest } from './verdicts.js';

it.each([
  [['fixed'], 'fixed', true, 0],
  [['fixed', 'inconclusive'], 'open', true, 3],
  [['inconclusive', 'still_present'], 'open', true, 1],
  [['still_present'], 'accepted_risk', false, 0],
  [['still_present'], 'accepted_risk', true, 1],
  [[], 'open', false, 0],
  [[], 'open', true, 3],
])('%j for findings that are %s (named: %s) exits with %i', (verdicts, userStatus, wereNamed, exitCode) => {
  const findings = verdicts.map((verdict) => ({ verdict, userStatus }));
  expect(judgeRetest(findings, { wereNamed })).toMatchObject({ exitCode });
});
