import { describe, expect, test } from '@jest/globals';
import { events } from '@sortie/contracts';
import { eventually, publishToStream, readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { FIVE_CATEGORIES, forOwnTarget, testedFor, weakness, XSS } from '@sortie/harness/compliance';
import { titlesOf, UNKNOWN_ID } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

// The formulas are tested in apps/compliance.

const HOUR = 3600;
const DAY = 24 * HOUR;

const platform = usePlatform({}, { also: ['compliance'] });
const own = useOneTarget(platform);
const comply = forOwnTarget(own, 'compliance');
const badges = forOwnTarget(own, 'badges');

const topTen = async () => (await comply.getPosture()).frameworks[0];
const history = async (days = 365) => (await comply.getHistory({ days })).snapshots;
const topTenHistory = async () => (await history()).map(({ frameworks }) => frameworks['owasp-top10']);
const control = async (id) =>
  (await comply.listControls({ frameworkId: 'owasp-top10' })).controls.find(
    ({ controlId }) => controlId === id,
  );
const warning = (code) => ({ type: 'warning', code, message: 'As its code says.' });

test('the frameworks name their publishers, and the source of each mapping', async () => {
  const { frameworks } = await own.account.api.compliance.listFrameworks();
  expect(frameworks).toHaveLength(11);
  expect(frameworks.find(({ id }) => id === 'nist-800-53')).toMatchObject({
    publisher: 'National Institute of Standards and Technology',
    controlCount: 39,
    testableControlCount: 31,
    sources: [
      { kind: 'published', url: expect.stringContaining('heimdall'), note: expect.stringContaining('IA-5') },
      { kind: 'model-labelled', url: null },
    ],
  });
});

test('a fix between two scans gives two points, a higher score and a time to remediate', async () => {
  const first = await own.scan([XSS, FIVE_CATEGORIES]);
  const before = await comply.getPosture();
  expect(before).toMatchObject({
    domain: 'app.example',
    basedOnScanId: first.scanId,
    openFindings: { high: 1 },
  });
  expect(before.frameworks[0]).toMatchObject({ score: 80, coverage: 50, status: 'needs_improvement' });

  platform.clock.advance(48 * HOUR);
  const second = await own.scan([FIVE_CATEGORIES]);
  const after = await comply.getPosture();
  expect(after).toMatchObject({ basedOnScanId: second.scanId, overallScore: 100, evidenceAgeDays: 0 });
  expect(after.frameworks[0]).toMatchObject({ score: 100, status: 'compliant' });

  expect(await history()).toMatchObject([
    { scanId: first.scanId, overallScore: before.overallScore, coverage: before.coverage },
    { scanId: second.scanId, overallScore: 100 },
  ]);
  expect(await history(1)).toMatchObject([{ scanId: second.scanId }]);

  const { summary, mttr, weekly } = await comply.getRemediation();
  expect(summary).toMatchObject({ totalFindings: 1, resolved: 1, resolutionRate: 100 });
  expect(mttr.high).toMatchObject({ hours: expect.closeTo(48, 1), count: 1 });
  expect(weekly.filter(({ resolved }) => resolved === 1)).toHaveLength(1);
});

test('a false positive changes the posture at once, and no past point', async () => {
  await own.scan([XSS, FIVE_CATEGORIES]);
  const points = await history();

  await own.update('XSS', { userStatus: 'false_positive' });
  expect(await topTen()).toMatchObject({ score: 100, status: 'compliant' });
  expect(await history()).toEqual(points);
  expect((await comply.getRemediation()).summary.totalFindings).toBe(0);
});

test('each control shows the scan or the findings that are its evidence', async () => {
  const { scanId } = await own.scan([
    XSS,
    weakness('Git', 527, 'low'),
    weakness('SQL', 89, 'critical'),
    FIVE_CATEGORIES,
  ]);
  const accepted = await own.update('SQL', {
    userStatus: 'accepted_risk',
    acceptedUntil: '2999-01-01',
    note: 'Read-only.',
  });
  const { id } = await own.finding('XSS');

  expect(await control('A05:2025')).toMatchObject({
    status: 'failing',
    findingsCount: 1,
    highestSeverity: 'high',
    evidence: { scanId, testedCwes: ['CWE-79', 'CWE-89'], findingId: id },
    findings: [{ id, title: 'XSS', userStatus: 'open', scanId, sourceId: 'owasp' }],
    exceptions: [{ id: accepted.id, acceptedUntil: '2999-01-01T00:00:00.000Z', note: 'Read-only.' }],
  });
  expect((await control('A01:2025')).findings).toMatchObject([{ cweId: 'CWE-527', countsAs: 'CWE-552' }]);

  const { assessments } = await comply.listAssessments({ frameworkId: 'owasp-top10' });
  expect(assessments).toMatchObject([{ frameworkName: 'OWASP Top 10', score: 60 }]);
  expect(assessments[0].controls.slice(1, 3)).toMatchObject([
    { status: 'passing', evidence: { scanId, testedCwes: ['CWE-614', 'CWE-942'], findingId: null } },
    { status: 'not_applicable', reason: 'not_tested', evidence: null },
  ]);
  expect((await comply.listAssessments()).assessments).toHaveLength(11);
});

test('a fix made by hand awaits a retest until a scan proves it', async () => {
  const { scanId } = await own.scan([XSS, FIVE_CATEGORIES]);
  const { id } = await own.update('XSS', { userStatus: 'fixed' });
  await comply.computePosture();
  expect((await comply.getPosture()).unverifiedFixes).toBe(1);
  expect(await topTen()).toMatchObject({ score: 80, status: 'needs_improvement', unverifiedFixes: 1 });
  expect(await control('A05:2025')).toMatchObject({
    status: 'not_applicable',
    reason: 'awaiting_retest',
    unverifiedFixesCount: 1,
    unverifiedFixes: [{ id, scanId, userStatus: 'fixed' }],
  });

  await own.scan([FIVE_CATEGORIES]);
  expect((await comply.getPosture()).unverifiedFixes).toBe(0);
  expect(await control('A05:2025')).toMatchObject({
    status: 'passing',
    unverifiedFixesCount: 0,
    unverifiedFixes: [],
  });
});

test('a dismissal that only order ties to a result needs review, and an open finding fails as before', async () => {
  const cwes = { XSS: 79, SQL: 89 };
  const as = (title, fields) => weakness(title, cwes[title], 'high', fields);
  await own.scan(Object.keys(cwes).map((title) => as(title, { anchor: 'old' })));
  await own.update('XSS', { userStatus: 'false_positive' });
  const split = (title) =>
    ['one', 'two'].map((anchor) => as(title, { anchor, formerly: as(title, { anchor: 'old' }).finding }));
  const { scanId } = await own.scan(Object.keys(cwes).flatMap(split));

  const { findings } = own.account.api;
  const inDoubt = (await findings.listChanges({ scanId })).stillPresent.filter(
    ({ needsReview }) => needsReview,
  );
  expect(inDoubt.map(({ userStatus }) => userStatus).sort()).toEqual(['false_positive', 'open']);
  await comply.computePosture();
  expect((await comply.getPosture()).needsReview).toBe(1);
  expect((await control('A05:2025')).findingsCount).toBe(3);

  const { id } = inDoubt.find(({ title }) => title === 'XSS');
  await findings.update({ targetId: own.target.id, id, userStatus: 'false_positive' });
  await comply.computePosture();
  expect((await comply.getPosture()).needsReview).toBe(0);
});

test('an exception says who accepted it and as what, and needs review once it is worse', async () => {
  const both = (severity) => [weakness('XSS', 79, severity), weakness('Cookie', 614, severity)];
  await own.scan(both('low'));
  await own.update('XSS', { userStatus: 'accepted_risk' });
  await own.update('Cookie', { userStatus: 'false_positive' });
  await own.import('title,severity,cwe,url,status\nSQL,medium,89,/a,accepted_risk');
  await own.scan(both('critical'));
  await own.update('XSS', { note: 'A note is no review.' });

  await comply.computePosture();
  expect(await comply.getPosture()).toMatchObject({
    needsReview: 2,
    acceptedRisks: { critical: 1, medium: 1, low: 0 },
  });
  const acceptedAt = expect.stringMatching(/^\d{4}-/);
  expect((await control('A05:2025')).exceptions).toMatchObject([
    { severity: 'critical', acceptedAs: 'low', acceptedBy: expect.any(String), acceptedAt },
    { title: 'SQL', acceptedAs: null, acceptedBy: null, acceptedAt },
  ]);

  const { token } = await own.account.api.apiKeys.create({ name: 'Reviewer', scopes: ['triage'] });
  const { id } = await own.finding('XSS');
  const { findings } = platform.client({ apiKey: token });
  await findings.update({ targetId: own.target.id, id, userStatus: 'accepted_risk' });
  await comply.computePosture();
  expect((await control('A05:2025')).exceptions[0]).toMatchObject({
    acceptedAs: null,
    acceptedBy: 'Reviewer',
  });
});

test("marking a preview's finding fixed is no fix of the target's", async () => {
  const preview = await own.scan([XSS], { preview: true });
  await own.account.triage((await own.account.scanFindings(preview.scanId))[0], 'fixed');
  platform.clock.advance(HOUR);
  await own.scan([XSS]);

  const { summary, mttr, weekly } = await comply.getRemediation();
  expect([summary.open, mttr.overall.count]).toEqual([1, 0]);
  expect(weekly.map(({ opened }) => opened).filter(Boolean)).toEqual([1]);
});

test('a control lists its worst 100 findings, and counts them all', async () => {
  const rows = Array.from(
    { length: 5100 },
    (_, at) => `XSS ${at},${at === 5050 ? 'high' : 'low'},${79 + (at % 2) * 10},/`,
  );
  await own.import(['title,severity,cwe,url', ...rows].join('\n'));

  const { findingsCount, findings, evidence } = await eventually(() => control('A05:2025'));
  expect([findingsCount, findings.length]).toEqual([5100, 100]);
  expect(findings[0]).toMatchObject({ title: 'XSS 5050', id: evidence.findingId });
});

describe('only what was tested can pass', () => {
  test.each([
    ['tested nothing', []],
    ['lost its login', [FIVE_CATEGORIES, warning('login_lost')]],
    ['did not see the app', [FIVE_CATEGORIES, warning('app_not_seen')]],
  ])('a scan that %s is compliant with nothing', async (_, results) => {
    await own.scan(results);
    const { frameworks, ...posture } = await comply.getPosture();
    expect(posture).toMatchObject({
      overallScore: 0,
      coverage: 0,
      lastTestedAt: null,
      evidenceAgeDays: null,
    });
    expect(frameworks).toMatchObject(Array(11).fill({ status: 'non_compliant', isTested: false }));
    expect((await history())[0].untestedFrameworks).toHaveLength(11);
  });

  test('an import can fail a control, and marking its finding fixed does not pass it', async () => {
    await own.import('title,severity,cwe,url,status\nXSS,high,79,/a,open\nOld,high,89,/b,fixed');
    expect(titlesOf((await control('A05:2025')).findings)).toEqual(['XSS']);

    await own.update('XSS', { userStatus: 'fixed' });
    expect(await control('A05:2025')).toMatchObject({ status: 'not_applicable', reason: 'awaiting_retest' });
    expect(await comply.getRemediation()).toMatchObject({
      summary: { totalFindings: 1 },
      mttr: { high: { count: 1 } },
    });
  });

  test('a failed scan adds its findings, but no coverage and no point, and a preview adds nothing', async () => {
    await own.account.end(await own.start(), [XSS, testedFor(778)], 'failed');
    await expectRefusal(comply.getPosture(), 404, 'no_posture');

    const { scanId } = await own.scan([testedFor(209)]);
    await own.scan([weakness('Cookie', 614), FIVE_CATEGORIES], { preview: true });
    expect((await topTen()).controls).toMatchObject({ passing: 1, failing: 1 });
    expect(await history()).toMatchObject([{ scanId }]);
  });

  test.each(['thin_coverage', 'time_limit_reached'])(
    '%s holds a status back until a full scan goes further',
    async (code) => {
      await own.scan([FIVE_CATEGORIES, warning(code)]);
      await own.import('title,severity\nNote,info');
      await own.scan([FIVE_CATEGORIES, warning('login_lost')]);
      expect(await topTen()).toMatchObject({
        status: 'needs_improvement',
        heldBackBy: [{ code: 'thin_coverage' }],
      });

      await own.scan([FIVE_CATEGORIES]);
      expect(await topTen()).toMatchObject({ status: 'compliant', heldBackBy: [] });
    },
  );

  test('evidence lapses after 90 days with no event to say so, and its point stays', async () => {
    await own.scan([FIVE_CATEGORIES]);
    platform.clock.advance(89 * DAY);
    expect(await comply.getPosture()).toMatchObject({ overallScore: 100, evidenceAgeDays: 89 });

    platform.clock.advance(DAY);
    expect(await comply.getOverview()).toMatchObject({ overallScore: 0, targetCount: 1 });
    expect(await comply.getPosture()).toMatchObject({ overallScore: 0, coverage: 0, evidenceAgeDays: 90 });
    expect(await topTenHistory()).toEqual([100]);
  });
});

test('a posture is computed again on request, and when the frameworks have changed', async () => {
  await own.scan([XSS, FIVE_CATEGORIES]);
  const { computedAt, ...posture } = await comply.getPosture();
  platform.clock.advance(60);
  expect((await comply.getPosture()).computedAt).toBe(computedAt);

  const { status, body } = await own.account.http(
    'POST',
    `/v1/comply/targets/${own.target.id}/posture/compute`,
  );
  expect([status, body.status, body.estimatedReadyAt > computedAt]).toEqual([202, 'computing', true]);
  expect(await comply.getPosture()).toEqual({ ...posture, computedAt: body.estimatedReadyAt });

  await platform.sql(
    'compliance',
    `UPDATE postures SET catalogue_digest = 'older', summary = jsonb_set(summary, '{frameworks}', '[]') WHERE target_id = $1`,
    [own.target.id],
  );
  expect(await comply.getPosture()).toMatchObject(posture);
});

test('the overview is of the scanned targets that are not archived', async () => {
  expect(await comply.getOverview()).toMatchObject({ overallScore: 0, targetCount: 0, lastComputedAt: null });

  await own.account.newTarget();
  await own.scan([XSS, FIVE_CATEGORIES]);
  const { target } = await own.account.completedJob(
    [weakness('Redirect', 601, 'critical'), testedFor(79, 89)],
    {
      runner: own.runner,
    },
  );
  const both = await comply.getOverview();
  expect(both).toMatchObject({ targetCount: 2, isCurrent: true });
  expect(both.frameworks[0]).toMatchObject({
    score: 65,
    passingControls: 3,
    failingControls: 2,
    criticalGaps: 1,
  });

  await own.account.api.targets.update({ id: target.id, archived: true });
  const { overallScore, computedAt } = await comply.getPosture();
  expect(await comply.getOverview()).toMatchObject({
    targetCount: 1,
    overallScore,
    lastComputedAt: computedAt,
    targets: [{ targetId: own.target.id }],
  });
});

test("the overview lists each target's figures, lowest score first, and whether it has a badge", async () => {
  const unscanned = await own.account.newTarget();
  await badges.save({ targetId: unscanned.id });
  expect((await comply.getOverview()).targets).toEqual([]);

  await own.scan([FIVE_CATEGORIES]);
  await badges.save();
  const { target: worse } = await own.account.completedJob([XSS, FIVE_CATEGORIES], { runner: own.runner });
  const lineOf = async ({ id: targetId }, hasBadge) => {
    const { domain, overallScore, coverage, setAside, lastTestedAt } = await comply.getPosture({ targetId });
    return { targetId, domain, overallScore, coverage, setAside, lastTestedAt, hasBadge };
  };
  expect((await comply.getOverview()).targets).toEqual([
    await lineOf(worse, false),
    await lineOf(own.target, true),
  ]);
});

describe('the history is the same', () => {
  /** Three scans, with triage between them and after them. The last is 95 days after the first. */
  async function makeHistory() {
    await own.scan([XSS, weakness('Cookie', 614), FIVE_CATEGORIES]);
    await own.update('XSS', { userStatus: 'false_positive' });
    platform.clock.advance(DAY);
    await own.scan([testedFor(79)]);
    platform.clock.advance(94 * DAY);
    await own.scan([testedFor(319, 327)]);
    await own.update('Cookie', { userStatus: 'fixed' });
  }

  test('when events are repeated in reverse, with two replicas to take them', async () => {
    await platform.addReplica('compliance');
    await makeHistory();
    await platform.untilQuiet();
    const before = [await history(), await comply.getPosture()];
    expect(await topTenHistory()).toEqual([60, 80, 50]);

    const { natsUrl } = platform.servers;
    const sent = (await readStream(natsUrl, 'SORTIE_INTERNAL')).filter(
      ({ event }) => event.accountid === own.account.id,
    );
    expect(sent.filter(({ event }) => event.type === events.snapshotChanged.type)).toHaveLength(5);
    await publishToStream(natsUrl, [...sent.toReversed(), ...sent]);
    await platform.untilQuiet();
    expect([await history(), await comply.getPosture()]).toEqual(before);
    await platform.stopReplicas();
  });

  test('for a service that starts after the scans, with no event left to tell of them', async () => {
    await makeHistory();
    await platform.untilQuiet();
    const before = await history();
    await platform.stopService('compliance');
    await platform.sql('compliance', 'TRUNCATE targets CASCADE');

    await platform.startService('compliance');
    await eventually(async () =>
      expect(
        await platform.sql('compliance', 'SELECT FROM postures WHERE target_id = $1', [own.target.id]),
      ).toHaveLength(1),
    );
    expect(await history()).toEqual(before);
    expect(await topTen()).toMatchObject({ score: 50, coverage: 20 });
  });
});

test('what is kept can be read while the findings service is away, but not exported', async () => {
  await own.scan([XSS, FIVE_CATEGORIES]);
  const posture = await comply.getPosture();
  const { badgeUrl } = await badges.save();
  await platform.untilQuiet();

  await platform.stopService('findings');
  try {
    expect(await comply.getPosture()).toEqual(posture);
    expect(await comply.getOverview()).toMatchObject({ targetCount: 1, isCurrent: false });
    await expectRefusal(comply.createExport({ format: 'json' }), 503, 'service_unavailable');
    expect(await history()).toHaveLength(1);

    // As it is partway through catching up for the first time.
    await platform.sql('compliance', 'DELETE FROM postures WHERE target_id = $1', [own.target.id]);
    for (const read of [comply.getHistory, comply.getRemediation, badges.get])
      await expectRefusal(read(), 503, 'service_unavailable');
    expect((await platform.http('GET', badgeUrl)).status).toBe(503);
  } finally {
    await platform.startService('findings');
  }
});

describe('refusals', () => {
  const OF_POSTURE = [
    ['getPosture'],
    ['computePosture'],
    ['listAssessments'],
    ['listControls', { frameworkId: 'soc2' }],
    ['createExport', { format: 'csv' }],
  ];

  test('a target that was never scanned has no posture, and an empty history', async () => {
    for (const [name, input] of OF_POSTURE) await expectRefusal(comply[name](input), 404, 'no_posture');
    expect(await history()).toEqual([]);
    expect((await comply.getRemediation()).summary.totalFindings).toBe(0);
  });

  test("another account's target is as unknown as one that does not exist", async () => {
    const unscanned = await own.account.newTarget();
    await own.scan([XSS]);
    const { compliance: others } = (await platform.newAccount()).api;

    for (const targetId of [own.target.id, unscanned.id, UNKNOWN_ID]) {
      for (const [name, input] of [...OF_POSTURE, ['getHistory'], ['getRemediation']])
        await expectRefusal(others[name]({ targetId, ...input }), 404, 'not_found');
    }
    expect((await others.getOverview()).targetCount).toBe(0);
  });

  test('an unknown framework or format, and a period out of range, are named', async () => {
    await expectRefusal(comply.listAssessments({ frameworkId: 'sox' }), 400, 'invalid_query', 'frameworkId');
    await expectRefusal(comply.listControls({ frameworkId: 'sox' }), 404, 'not_found', 'frameworkId');
    await expectRefusal(comply.createExport({ format: 'xlsx' }), 422, 'validation_failed', 'format');
    await expectRefusal(comply.getHistory({ days: 366 }), 400, 'invalid_query', 'days');
  });
});
