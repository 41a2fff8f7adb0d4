import { expect, test } from '@jest/globals';
import { userStatus } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import fc from 'fast-check';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { TESTS } from '../frameworks/required-tests.js';
import { aFinding, aScan, assessNow } from '../test-support/evidence.js';
import { meanScoreOf } from './assess.js';
import { overviewOf } from './overview.js';

// The formulas, on any coverage. apps/e2e tries sequences of real triage on the running services.

const CWES = [...new Set(Object.values(TESTS).flatMap(({ cwes }) => cwes))];
const byHand = fc.constantFrom(...userStatus.options.filter((status) => status !== 'false_positive'));

const target = fc.record({
  covered: fc.oneof(fc.subarray(CWES), fc.constantFrom(CWES, [])),
  findings: fc.array(
    fc.record({
      cwe: fc.constantFrom(null, 564, ...CWES),
      severity: fc.constantFrom(...SEVERITIES),
      before: byHand,
      after: byHand,
    }),
    { maxLength: 6 },
  ),
});

function figuresOf(targets, when) {
  const results = targets.map(({ covered, findings }) => {
    const triaged = findings.map((finding) => aFinding(finding.cwe, finding.severity, finding[when]));
    return assessNow(FRAMEWORKS, [aScan(covered)], triaged).summary.frameworks;
  });
  const overview = overviewOf(FRAMEWORKS, results);
  return [
    results.flat().map(({ score, coverage, status }) => [score, coverage, status]),
    results.map(meanScoreOf),
    overview.overallScore,
    overview.frameworks.map(({ score, passingControls, criticalGaps }) => [
      score,
      passingControls,
      criticalGaps,
    ]),
  ];
}

test('opening findings, accepting them and marking them fixed moves no score, coverage or status', () => {
  fc.assert(
    fc.property(fc.array(target, { minLength: 1, maxLength: 3 }), (targets) => {
      expect(figuresOf(targets, 'after')).toEqual(figuresOf(targets, 'before'));
    }),
    { seed: 18, numRuns: 40 },
  );
});
