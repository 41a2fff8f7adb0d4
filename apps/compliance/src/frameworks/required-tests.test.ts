import { describe, expect, test } from '@jest/globals';
import {
  aFinding,
  aScan,
  assessNow,
  BUILT_IN_ON_REQUEST,
  BUILT_IN_SCANNER,
  frameworksFor,
} from '../test-support/evidence.js';
import { FRAMEWORKS } from './catalogue.js';
import { isTestable } from './framework.js';
import { TESTS, testsRequiredBy } from './required-tests.js';

function controlAfter(frameworkId, id, scans, findings) {
  const { controls } = assessNow(frameworksFor(frameworkId), scans, findings);
  return controls[frameworkId].find(({ controlId }) => controlId === id);
}

describe.each(FRAMEWORKS)('in $id', (framework) => {
  const testable = framework.controls.filter(isTestable);

  test('every control can pass, and only with a test of a CWE that it lists itself', () => {
    const unsound = testable.filter((control) => {
      const listed = Object.values(control.cwes).flatMap((cwes) => cwes.map((cwe) => `CWE-${cwe}`));
      const needed = testsRequiredBy(framework, control).map(({ cweIds }) => cweIds);
      return (
        needed.some((cweIds) => cweIds.length === 0) ||
        !needed.some((cweIds) => cweIds.every((cweId) => listed.includes(cweId)))
      );
    });
    expect(unsound.map(({ id }) => id)).toEqual([]);
  });

  test('the default checks alone pass too few controls for `compliant`, whatever else is found', () => {
    const [result] = assessNow([framework], [aScan(BUILT_IN_SCANNER)]).summary.frameworks;
    expect(result.status).not.toBe('compliant');
    // Failing controls add to the coverage, and a score of 90 leaves room for one in ten.
    expect(result.coverage / 0.9).toBeLessThan(50);
  });
});

test('access control and injection pass only with the checks that are run on request', () => {
  const passing = (cwes) =>
    ['A01:2025', 'A05:2025'].filter(
      (id) => controlAfter('owasp-top10', id, [aScan(cwes)]).status === 'passing',
    );
  expect(passing(BUILT_IN_SCANNER)).toEqual([]);
  expect(passing([...BUILT_IN_SCANNER, ...BUILT_IN_ON_REQUEST])).toEqual(['A01:2025', 'A05:2025']);
});

test('every test is needed by some control', () => {
  const needed = FRAMEWORKS.flatMap(({ controls }) => controls.flatMap(({ needs = [] }) => needs));
  expect(new Set(needed)).toEqual(new Set(Object.keys(TESTS)));
});

test('probes for .git and backups say nothing of object level authorization, though finding one fails it', () => {
  const api1 = (...evidence) => controlAfter('owasp-api-top10', 'API1:2023', ...evidence);
  expect(api1([aScan([527, 530])])).toMatchObject({
    status: 'not_applicable',
    reason: 'not_tested',
    missingTests: ["Access to another user's records"],
    evidence: null,
  });
  expect(api1([aScan([527])], [aFinding(527)]).status).toBe('failing');
  expect(api1([aScan([639])]).status).toBe('passing');
});

test('injection needs SQL injection as well as XSS, from one scan or from several', () => {
  const injection = (...scans) => controlAfter('owasp-top10', 'A05:2025', scans);
  expect(injection(aScan([79]))).toMatchObject({
    status: 'not_applicable',
    reason: 'partly_tested',
    missingTests: ['SQL injection'],
  });
  expect(injection(aScan([89], { daysAgo: 90 }), aScan([79])).reason).toBe('partly_tested');
  expect(injection(aScan([89], { daysAgo: 9 }), aScan([79]))).toMatchObject({
    status: 'passing',
    missingTests: [],
    requiredTests: [
      { name: 'Cross-site scripting', cweIds: ['CWE-79'], scanId: 'scan-2' },
      { name: 'SQL injection', cweIds: ['CWE-89'], scanId: 'scan-1' },
    ],
  });
});

test('a partly tested control is no part of the score or the coverage', () => {
  expect(assessNow(frameworksFor('owasp-top10'), [aScan([79, 601])]).summary.frameworks).toMatchObject([
    { isTested: false, coverage: 0, controls: { partlyTested: 2, notApplicable: 10 } },
  ]);
});
