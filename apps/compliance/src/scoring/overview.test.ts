import { expect, test } from '@jest/globals';
import { aFinding, aScan, assessNow, frameworksFor, TOP_TEN } from '../test-support/evidence.js';
import { overviewOf } from './overview.js';

const { A01, A02, A04, A05, A10 } = TOP_TEN;
const frameworks = frameworksFor('owasp-top10');
const aTarget = (cwes, findings) => assessNow(frameworks, [aScan(cwes)], findings).summary.frameworks;

test("the manual's example: targets weigh the same, and a control fails if it fails anywhere", () => {
  const shop = aTarget([A01, A02, A04, A05, A10], [aFinding(A05, 'high')]);
  const api = aTarget([A01, A05], [aFinding(A01, 'critical'), aFinding(A01, 'critical')]);
  const untested = aTarget([]);

  expect(overviewOf(frameworks, [shop, api, untested])).toEqual({
    overallScore: 65,
    coverage: 23.3,
    targetCount: 3,
    frameworks: [
      {
        frameworkId: 'owasp-top10',
        name: 'OWASP Top 10',
        score: 65,
        coverage: 23.3,
        isTested: true,
        setAside: { falsePositives: 0, manualRetests: 0, acceptedRisks: 0, unverifiedFixes: 0 },
        passingControls: 3,
        failingControls: 2,
        totalControls: 10,
        criticalGaps: 1,
      },
    ],
  });
});

test('no targets give zeros', () => {
  expect(overviewOf(frameworks, [])).toMatchObject({
    overallScore: 0,
    coverage: 0,
    targetCount: 0,
    frameworks: [{ score: 0, passingControls: 0, totalControls: 10 }],
  });
});
