import { expect, it } from '@jest/globals';
import { noFindings } from '@sortie/domain';
import picocolors from 'picocolors';
import { formatHistory, formatOverview, formatPosture, formatRemediation } from './format-compliance.js';
import { formatControl, formatControls } from './format-controls.js';

const style = { colors: picocolors.createColors(false), width: 120 };
const NONE = { falsePositives: 0, manualRetests: 0, acceptedRisks: 0, unverifiedFixes: 0 };
const UNTESTED = {
  setAside: NONE,
  unmappedSetAside: NONE,
  frameworkId: 'gdpr',
  score: 0,
  coverage: 0,
  status: 'non_compliant',
};

it('shows what a posture takes on trust, and no status for an untested framework', () => {
  const text = formatPosture(
    {
      acceptedRisks: { ...noFindings(), high: 4, low: 1 },
      setAside: { ...NONE, falsePositives: 1, unverifiedFixes: 2 },
      needsReview: 1,
      frameworks: [{ ...UNTESTED, controls: { passing: 0, failing: 0, unresolved: 0 }, heldBackBy: [] }],
    },
    style,
  );
  expect(text).toMatch(/^Exceptions +5 accepted risks: 4 high, 1 low$/m);
  expect(text).toMatch(/^Set aside +1 false positive, 2 unverified fixes$/m);
  expect(text).toMatch(/^Needs review +1 finding worse now/m);
  expect(text).toMatch(/^gdpr +Not tested +0% +0 +0 +0 *$/m);
  expect(formatControls({ ...UNTESTED, controls: [] }, style)).not.toContain('Status');
});

it("marks a control's unverified fixes, and a risk that has grown since it was accepted", () => {
  const finding = { id: 'id', severity: 'critical', title: 'XSS', cweId: 'CWE-79', countsAs: 'CWE-79' };
  const control = {
    reason: 'awaiting_retest',
    setAside: { ...NONE, unverifiedFixes: 1 },
    missingTests: [],
    falsePositives: [],
    manualRetests: [],
    findings: [],
    exceptions: [{ ...finding, userStatus: 'accepted_risk', acceptedAs: 'low' }],
    unverifiedFixes: [{ ...finding, userStatus: 'fixed' }],
  };
  expect(formatControl(control, { sources: [] }, style)).toMatch(
    /1 unverified fix$.*critical +accepted as low .*critical +fixed, unverified /ms,
  );
});

it('says who set a finding aside and why, and which tests a control lacks', () => {
  const decision = { by: 'Ann', at: '2026-03-01T00:00:00.000Z', note: 'It is escaped.' };
  const finding = { severity: 'high', title: 'XSS', cweId: 'CWE-79', countsAs: 'CWE-79' };
  const control = {
    reason: 'partly_tested',
    setAside: { ...NONE, falsePositives: 1, manualRetests: 1 },
    missingTests: ['SQL injection'],
    ...{ findings: [], exceptions: [], unverifiedFixes: [] },
    falsePositives: [{ ...finding, id: 'a', userStatus: 'false_positive', dismissal: decision }],
    manualRetests: [{ ...finding, id: 'b', userStatus: 'fixed', manualRetest: decision }],
  };
  const text = formatControl(control, { sources: [] }, style);
  expect(text).toMatch(/^Missing tests +SQL injection$/m);
  expect(text).toMatch(/^a +Dismissed by Ann on 2026-03-01\. It is escaped\.\nb +Retested by Ann/m);
});

it('marks the points of an earlier method', () => {
  const point = { scannedAt: '2026-03-01T00:00:00.000Z', overallScore: 100, coverage: 50, scanId: 'id' };
  expect(formatHistory([{ ...point, method: 1, setAside: null }], style)).toMatch(
    /50% +1 +id +not recorded.*do not compare/s,
  );
  expect(formatHistory([{ ...point, method: 2, setAside: NONE }], style)).not.toContain('do not compare');
});

it.each([0, 1])('says when an overview of %i targets is behind', (targetCount) => {
  const overviewIf = (isCurrent) =>
    formatOverview({ targetCount, isCurrent, setAside: NONE, frameworks: [] }, style);
  expect(overviewIf(false)).toContain('some targets may be missing');
  expect(overviewIf(false)).not.toContain('No target has');
  expect(overviewIf(true)).not.toContain('Warning');
});

it.each([
  [0, 'under a minute'],
  [0.01, 'under a minute'],
  [0.25, '15 minutes'],
  [1.5, '1.5 hours'],
])('gives %d hours to fix as %s', (hours, words) => {
  const mttr = { overall: { count: 1, hours, previousHours: hours, trend: 'stable' } };
  const text = formatRemediation({ period: { start: '', end: '' }, summary: {}, mttr, weekly: [] }, style);
  expect(text).toMatch(new RegExp(`1 +${words} +stable, from ${words}`));
});
