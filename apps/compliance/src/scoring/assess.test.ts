import { describe, expect, test } from '@jest/globals';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { aFinding, aScan, assessNow, frameworksFor, RETEST, TOP_TEN } from '../test-support/evidence.js';
import { coverageOf, meanScoreOf } from './assess.js';

const { A01, A02, A04, A05, A10 } = TOP_TEN;
const EVERY_CATEGORY = Object.values(TOP_TEN);

function topTen(scans, findings) {
  const { summary, controls, staleAt } = assessNow(frameworksFor('owasp-top10'), scans, findings);
  const control = (id) => controls['owasp-top10'].find(({ controlId }) => controlId === `${id}:2025`);
  return { ...summary, ...summary.frameworks[0], staleAt, control };
}

describe("the manual's example", () => {
  const scan = aScan([A01, A02, A04, A05, A10]);

  test('four passing and one failing of ten give 80, at a coverage of 50', () => {
    expect(topTen([scan], [aFinding(A05, 'high')])).toMatchObject({
      score: 80,
      coverage: 50,
      status: 'needs_improvement',
      heldBackBy: [],
      controls: { passing: 4, failing: 1, notApplicable: 5, total: 10 },
    });
  });

  test('and 100 once a scan has proved the fix', () => {
    expect(topTen([scan], [aFinding(A05, 'high', 'fixed', { isShownGone: true })])).toMatchObject({
      score: 100,
      coverage: 50,
      status: 'compliant',
    });
  });

  test('the overall score is the mean of the frameworks that had something tested', () => {
    const resultOf = (score, passing, failing, testableControls) => ({
      score,
      isTested: passing + failing > 0,
      controls: { passing, failing, unresolved: 0 },
      testableControls,
    });
    const results = [resultOf(80, 4, 1, 10), resultOf(50, 1, 1, 6), resultOf(0, 0, 0, 9)];
    expect([meanScoreOf(results), coverageOf(results)]).toEqual([65, 28]);
  });
});

describe('a control', () => {
  test.each([
    ['low', 'open', {}, 'failing', 'failing'],
    ['low', 'in_progress', {}, 'failing', 'failing'],
    ['low', 'open', { isShownGone: true }, 'failing', 'failing'],
    ['info', 'open', {}, 'passing', 'not_tested'],
    ['low', 'fixed', {}, 'awaiting_retest', 'awaiting_retest'],
    ['low', 'fixed', { isShownGone: true }, 'passing', 'not_tested'],
    ['low', 'fixed', { manualRetest: RETEST }, 'passing', 'not_tested'],
    ['critical', 'false_positive', {}, 'passing', 'not_tested'],
    ['low', 'accepted_risk', {}, 'risk_accepted', 'risk_accepted'],
    ['low', 'accepted_risk', { isShownGone: true }, 'passing', 'not_tested'],
    ['info', 'accepted_risk', {}, 'passing', 'not_tested'],
  ])(
    'with a %s finding that is %s %j is %s if covered, and else %s',
    (severity, userStatus, fields, ...expected) => {
      const outcomes = [[A05], []].map((cwes) => {
        const { status, reason } = topTen(
          [aScan(cwes)],
          [aFinding(A05, severity, userStatus, fields)],
        ).control('A05');
        return reason ?? status;
      });
      expect(outcomes).toEqual(expected);
    },
  );

  test('fails without coverage, and shows its worst finding whatever their order', () => {
    const findings = [aFinding(79, 'low'), aFinding(89, 'high'), aFinding(79, 'high')];
    for (const order of [findings, findings.toReversed()]) {
      expect(topTen([aScan([])], order).control('A05')).toMatchObject({
        status: 'failing',
        findingsCount: 3,
        highestSeverity: 'high',
        evidence: { scanId: null, testedAt: null, testedCwes: [], findingId: findings[1].id },
      });
    }
  });

  test('shows the latest scan that covered it, and what that scan covered of it', () => {
    const { control } = topTen([
      aScan([601, 78], { daysAgo: 9 }),
      aScan([564, 89, 79, A02], { daysAgo: 2 }),
      aScan([]),
    ]);
    expect(control('A01').evidence).toMatchObject({ scanId: 'scan-1', testedCwes: ['CWE-601'] });
    expect(control('A05').evidence).toEqual({
      scanId: 'scan-2',
      testedAt: '2026-03-29T12:00:00.000Z',
      testedCwes: ['CWE-79', 'CWE-89', 'CWE-564'],
      findingId: null,
    });
  });

  test('is failed through the nearest listed ancestor of a CWE, but not tested through it', () => {
    // CWE-527 is a child of CWE-552, which A01 lists.
    expect(topTen([aScan([527])]).control('A01')).toMatchObject({ reason: 'not_tested', evidence: null });
    expect(topTen([aScan([])], [aFinding(527)]).control('A01').status).toBe('failing');
  });

  test('that lists no CWE is not testable, and is no part of the coverage', () => {
    const { summary, controls } = assessNow(frameworksFor('owasp-api-top10'), [aScan([918])]);
    expect(controls['owasp-api-top10'][5]).toMatchObject({ controlId: 'API6:2023', reason: 'not_testable' });
    expect(summary.frameworks[0].coverage).toBe(100 / 9);
  });
});

describe('evidence', () => {
  test('counts until it is 90 days old, which is when the assessment goes stale', () => {
    const { control, staleAt } = topTen([
      aScan([A01], { daysAgo: 90 }),
      aScan([A02], { daysAgo: 89.5 }),
      aScan([A04]),
    ]);
    expect(['A01', 'A02', 'A04'].map((id) => control(id).status)).toEqual([
      'not_applicable',
      'passing',
      'passing',
    ]);
    expect(staleAt).toEqual(new Date('2026-04-01T00:00:00Z'));
  });

  test('that is too old still has its date, and a finding does not age out', () => {
    expect(
      topTen([aScan([A01], { daysAgo: 100 }), aScan([], { isFull: false })], [aFinding(A05)]),
    ).toMatchObject({
      basedOnScanId: 'scan-2',
      lastTestedAt: '2025-12-21T12:00:00.000Z',
      lastFullScanAt: '2025-12-21T12:00:00.000Z',
      controls: { passing: 0, failing: 1 },
      staleAt: null,
    });
  });
});

describe('a status', () => {
  test('is never compliant after a scan that tested nothing', () => {
    const { frameworks } = assessNow(FRAMEWORKS, [aScan([])]).summary;
    expect(frameworks.map(({ score, coverage, status }) => [score, coverage, status])).toEqual(
      Array(11).fill([0, 0, 'non_compliant']),
    );
  });

  test.each([
    [1, 'compliant'],
    [2, 'needs_improvement'],
    [3, 'needs_improvement'],
    [4, 'at_risk'],
    [5, 'at_risk'],
    [6, 'non_compliant'],
  ])('with %i of ten failing is %s', (failing, status) => {
    const findings = EVERY_CATEGORY.slice(0, failing).map((cwe) => aFinding(cwe));
    expect(topTen([aScan(EVERY_CATEGORY)], findings)).toMatchObject({
      score: 100 - 10 * failing,
      status,
      heldBackBy: [],
    });
  });

  test.each([
    ['critical', 'open', 'at_risk', ['critical_finding']],
    ['critical', 'accepted_risk', 'at_risk', ['critical_finding']],
    ['critical', 'false_positive', 'compliant', []],
    ['high', 'in_progress', 'needs_improvement', ['high_finding']],
    ['high', 'accepted_risk', 'needs_improvement', ['high_finding']],
    ['critical', 'fixed', 'at_risk', ['critical_finding']],
    ['high', 'fixed', 'needs_improvement', ['high_finding']],
  ])('with an unmapped %s finding that is %s is %s', (severity, userStatus, status, codes) => {
    expect(topTen([aScan(EVERY_CATEGORY)], [aFinding(null, severity, userStatus)])).toMatchObject({
      score: 100,
      status,
      heldBackBy: codes.map((code) => ({ code })),
    });
  });

  test('is not raised by a cap', () => {
    expect(topTen([aScan([])], [aFinding(A05, 'critical')])).toMatchObject({
      status: 'non_compliant',
      heldBackBy: [],
    });
  });

  test('needs half of the testable controls tested', () => {
    expect(topTen([aScan([A01, A02, A04, A05])])).toMatchObject({
      score: 100,
      status: 'needs_improvement',
      heldBackBy: [{ code: 'low_coverage' }],
    });
  });

  test('is held back by thin coverage until another full scan, which a retest is not', () => {
    const scans = [aScan(EVERY_CATEGORY, { isThin: true }), aScan([A05], { isFull: false })];
    expect(topTen(scans)).toMatchObject({
      status: 'needs_improvement',
      heldBackBy: [{ code: 'thin_coverage' }],
    });
    expect(topTen([...scans, aScan(EVERY_CATEGORY)]).status).toBe('compliant');
  });

  const thin = aScan(EVERY_CATEGORY, { isThin: true });
  test.each([
    ['one that tested nothing', [thin, aScan([])]],
    ['one that tested for less', [thin, aScan([A05])]],
    ['retests and one that tested nothing', [thin, aScan(EVERY_CATEGORY, { isFull: false }), aScan([])]],
    ['nothing, though it tested nothing itself', [aScan(EVERY_CATEGORY), aScan([], { isThin: true })]],
  ])('is held back by a thin scan that is followed by %s', (_, scans) => {
    expect(topTen(scans)).toMatchObject({ score: 100, heldBackBy: [{ code: 'thin_coverage' }] });
  });

  test('is not held back by a thin scan that has lapsed, nor by a thin retest', () => {
    const scans = [
      aScan(EVERY_CATEGORY, { isThin: true, daysAgo: 90 }),
      aScan([A01, A02, A04, A05, A10]),
      aScan([A05], { isFull: false, isThin: true }),
    ];
    expect(topTen(scans).status).toBe('compliant');
  });
});

test('fixes above info that no scan has proved are counted, and stay in the score', () => {
  const result = assessNow(
    frameworksFor('owasp-top10'),
    [aScan(EVERY_CATEGORY)],
    [
      aFinding(A05, 'high', 'fixed'),
      aFinding(89, 'low', 'fixed'),
      aFinding(null, 'low', 'fixed'),
      aFinding(A05, 'info', 'fixed'),
      aFinding(A01, 'high', 'fixed', { isShownGone: true }),
    ],
  );
  expect(result.summary).toMatchObject({
    setAside: { unverifiedFixes: 3 },
    frameworks: [{ unverifiedFixes: 2, score: 90, coverage: 100, controls: { unresolved: 1 } }],
  });
  expect(result.controls['owasp-top10'].map((control) => control.unverifiedFixesCount)).toEqual([
    0, 0, 0, 0, 2, 0, 0, 0, 0, 0,
  ]);
});

test('a critical false positive that bears on no control is counted, since it lifts the status', () => {
  const findings = ['critical', 'low'].map((severity) => aFinding(null, severity, 'false_positive'));
  expect(topTen([aScan(EVERY_CATEGORY)], findings)).toMatchObject({
    status: 'compliant',
    setAside: { falsePositives: 0 },
    unmappedSetAside: { falsePositives: 1 },
  });
});

test('findings that bear on no control are counted, and so are exceptions that bear on one', () => {
  const findings = [
    aFinding(null),
    aFinding(999_999),
    aFinding(null, 'info'),
    aFinding(null, 'low', 'accepted_risk'),
    aFinding(A05, 'low', 'accepted_risk'),
  ];
  expect(topTen([aScan([A05])], findings)).toMatchObject({ unmappedFindings: 2, exceptions: 1, score: 0 });
});
