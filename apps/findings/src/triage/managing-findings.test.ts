import { readFile } from 'node:fs/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { DAY } from '@sortie/service-kit';
import { eventually } from '@sortie/testing';
import { expectRefusal, race } from '@sortie/harness/client';
import { covered, found, titlesOf, UNKNOWN_ID } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform);

const inDays = (days) => new Date(+platform.clock.now() + days * DAY * 1000).toISOString();
const counts = (some) => ({ critical: 0, high: 0, medium: 0, low: 0, info: 0, ...some });
const sumOf = (bySeverity) => Object.values(bySeverity).reduce((sum, count) => sum + count);
const daysUntilDue = async (title) => {
  const { dueAt } = (await own.finding(title)).lifecycle;
  return dueAt && Math.round((new Date(dueAt) - platform.clock.now()) / (DAY * 1000));
};

test('a finding shows its latest evidence, and who decided what and why', async () => {
  await own.scan([found('A', { evidence: 'Old' })]);
  await own.scan([found('A', { evidence: 'New' })]);
  await own.update('A', { userStatus: 'in_progress' });
  await own.update('A', { userStatus: 'in_progress' });

  expect(await own.update('A', { note: 'Waiting for the vendor.' })).toMatchObject({
    evidence: 'New',
    history: [
      { from: 'open', to: 'in_progress', note: null, actor: { type: 'api_key', name: 'First key' } },
      { from: 'in_progress', to: 'in_progress', note: 'Waiting for the vendor.' },
    ],
  });
});

test.each([
  [{}, 'body'],
  [{ archived: true }, 'archived'],
  [{ acceptedUntil: '2999-01-01' }, 'acceptedUntil'],
  [{ userStatus: 'false_positive', acceptedUntil: '2999-01-01' }, 'acceptedUntil'],
  [{ userStatus: 'accepted_risk', acceptedUntil: '2001-01-01' }, 'acceptedUntil'],
])('%j is refused for an open finding, which stays as it was', async (triage, field) => {
  await own.scan([found('A')]);
  await expectRefusal(own.update('A', triage), 422, 'validation_failed', field);
  expect(await own.finding('A')).toMatchObject({ userStatus: 'open', history: [] });
});

describe('an accepted risk', () => {
  test('reopens when it expires, whichever way it was accepted', async () => {
    const { scanId } = await own.scan(
      ['Scan', 'Target', 'Bulk', 'For ever', 'Extended'].map((title) => found(title)),
    );
    await own.import(`Title,Severity,Status,Accepted Until\nFile,low,accepted_risk,${inDays(10)}`);
    const [viaScan, , viaBulk] = await own.account.scanFindings(scanId);
    const accept = { userStatus: 'accepted_risk', acceptedUntil: inDays(10) };
    await own.account.api.findings.setStatus({ scanId, findingId: viaScan.id, ...accept });
    await own.account.api.findings.updateMany({ findingIds: [viaBulk.targetFindingId], ...accept });
    for (const title of ['Target', 'For ever', 'Extended']) await own.update(title, accept);
    await own.update('Target', { userStatus: 'accepted_risk', note: 'Still until then.' });
    await own.update('For ever', { acceptedUntil: null });
    await own.update('Extended', { acceptedUntil: inDays(20) });
    expect((await own.states()).File).toBe('accepted_risk/present');

    platform.clock.advance(11 * DAY);
    await eventually(async () => expect(await own.account.openFindingsCount(own.target.id)).toBe(4));
    expect(await own.states()).toMatchObject({
      'For ever': 'accepted_risk/present',
      Extended: 'accepted_risk/present',
    });
    expect(await own.finding('Scan')).toMatchObject({
      lifecycle: { acceptedUntil: null, doneAt: null },
      history: [{ acceptedUntil: accept.acceptedUntil }, { to: 'open', actor: { type: 'system' } }],
    });
    expect(await daysUntilDue('Scan')).toBe(90);
  });

  test('whose fix was verified meanwhile ends as fixed', async () => {
    await own.scan([found('A')]);
    await own.update('A', { userStatus: 'accepted_risk', acceptedUntil: inDays(1) });
    await own.scan([covered('A')]);

    platform.clock.advance(2 * DAY);
    await eventually(async () => expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' }));
  });

  test('needs review once it turns up worse than it was accepted, until somebody decides again', async () => {
    const needsReviewAt = async (severity) => {
      await own.scan([found('A', { severity })]);
      return (await own.finding('A')).lifecycle.needsReview;
    };
    await needsReviewAt('medium');
    await own.update('A', { userStatus: 'accepted_risk', archived: true });

    expect([await needsReviewAt('low'), await needsReviewAt('medium'), await needsReviewAt('high')]).toEqual([
      false,
      false,
      true,
    ]);
    expect((await own.update('A', { note: 'Looking.' })).lifecycle).toMatchObject({
      needsReview: true,
      isArchived: false,
    });
    await own.update('A', { userStatus: 'accepted_risk' });
    expect(await needsReviewAt('high')).toBe(false);
  });
});

describe('a due date', () => {
  test("comes from the account's days for its severity, as they were when it opened", async () => {
    const severities = ['critical', 'high', 'medium', 'low', 'info'];
    await own.scan(severities.map((severity) => found(severity, { severity })));
    const { findings } = own.account.api;
    await findings.updateSettings({ dueDays: { critical: 2, low: null } });
    await own.scan([found('Later', { severity: 'critical' }), found('Never', { severity: 'low' })]);

    expect(await Promise.all([...severities, 'Later', 'Never'].map(daysUntilDue))).toEqual([
      7,
      30,
      90,
      180,
      null,
      2,
      null,
    ]);
    expect(await findings.getSettings()).toEqual({
      dueDays: { critical: 2, high: 30, medium: 90, low: null, info: null },
    });
    expect((await (await platform.newAccount()).api.findings.getSettings()).dueDays.critical).toBe(7);
  });

  test('is not put off by rescans, comes forward with a worse severity, and can be set by hand', async () => {
    await own.scan([found('A')]);
    platform.clock.advance(10 * DAY);
    await own.scan([found('A')]);
    await own.update('A', { userStatus: 'in_progress' });
    expect(await daysUntilDue('A')).toBe(80);

    await own.scan([found('A', { severity: 'critical' })]);
    expect(await daysUntilDue('A')).toBe(7);
    await own.update('A', { dueAt: inDays(40) });
    expect(await daysUntilDue('A')).toBe(40);
  });
});

test('a fixed finding is archived after 30 days or by hand, and leaves the archive when it regresses', async () => {
  await own.scan(['Old', 'By hand', 'Recent', 'Dismissed'].map((title) => found(title)));
  const listed = async () => titlesOf(await own.account.targetFindings(own.target.id)).sort();
  await own.update('Old', { userStatus: 'fixed' });
  await own.update('Dismissed', { userStatus: 'false_positive' });
  await own.update('By hand', { userStatus: 'fixed', archived: true });
  expect(await listed()).toEqual(['Dismissed', 'Old', 'Recent']);

  platform.clock.advance(2 * DAY);
  await own.update('Recent', { userStatus: 'fixed' });
  platform.clock.advance(29 * DAY);
  await eventually(async () => expect(await listed()).toEqual(['Dismissed', 'Recent']));

  await own.update('By hand', { archived: false });
  await own.scan([found('Old')]);
  expect(await listed()).toEqual(['By hand', 'Dismissed', 'Old', 'Recent']);
});

describe("the summary's history", () => {
  const history = async (days) => (await own.account.api.findings.summary({ days })).history;
  const openByDay = async (days) => (await history(days)).map(({ open }) => sumOf(open));
  const nextDay = () => platform.clock.advance(DAY);
  const goToHour = (hour) =>
    platform.clock.advance(DAY - ((platform.clock.now() / 1000) % DAY) + hour * 3600);

  // Far from midnight, so that no day ends unasked.
  beforeEach(() => goToHour(12));

  test('has a point for each day, even with no findings', async () => {
    expect(await history(2)).toEqual(
      [-1, 0].map((days) => ({ date: inDays(days).slice(0, 10), open: counts() })),
    );
    expect([(await history(1)).length, (await history(365)).length]).toEqual([1, 365]);
  });

  test('follows fixes, reopenings and lapsed acceptances, and keeps the past of what is archived', async () => {
    await own.scan(['Back', 'Accepted', 'Archived', 'Wavering'].map((title) => found(title)));
    nextDay();
    await own.scan([covered('Back'), found('Later')]);
    await own.update('Accepted', { userStatus: 'accepted_risk', acceptedUntil: inDays(1.9) });
    for (const userStatus of ['fixed', 'open', 'in_progress']) await own.update('Wavering', { userStatus });
    nextDay();
    await own.update('Archived', { userStatus: 'fixed' });
    await own.update('Archived', { userStatus: 'false_positive', archived: true });
    nextDay();
    await eventually(async () => expect((await own.states()).Accepted).toMatch(/^open/));
    await own.scan([found('Back')]);
    nextDay();

    const expected = [0, 4, 3, 2, 4, 4];
    for (let days = 1; days <= expected.length; days++)
      expect(await openByDay(days)).toEqual(expected.slice(-days));
  });

  test('ends each day at midnight UTC', async () => {
    goToHour(23.9);
    await own.scan([found('A', { severity: 'low' })]);
    goToHour(0.1);
    await own.scan([found('A', { severity: 'high' }), found('B')]);

    expect((await history(3)).map(({ open }) => open)).toEqual([
      counts(),
      counts({ low: 1 }),
      counts({ high: 1, medium: 1 }),
    ]);
  });

  test('counts a finding under the severity that it had on each day, from before an upgrade too', async () => {
    const see = (severity, options) =>
      own.scan([found('A', { severity }), found('B', { severity })], options);
    await see('low');
    nextDay();
    await see('critical', { preview: true });
    await own.update('B', { userStatus: 'false_positive' });
    nextDay();
    await see('high');
    nextDay();
    await own.update('B', { userStatus: 'open' });
    nextDay();
    await see('critical');
    await see('medium');
    await own.update('A', { userStatus: 'fixed' });

    const expected = [{}, { low: 2 }, { low: 1 }, { high: 1 }, { high: 2 }, { medium: 1 }].map(counts);
    const bySeverity = async (days) => (await history(days)).map(({ open }) => open);
    for (let days = 1; days <= expected.length; days++)
      expect(await bySeverity(days)).toEqual(expected.slice(-days));

    const migration = new URL(
      '../../prisma/migrations/20261231103336_severity_changes/migration.sql',
      import.meta.url,
    );
    const [backfill] = /^INSERT INTO[^;]+/m.exec(await readFile(migration, 'utf8'));
    await platform.sql('findings', `DELETE FROM severity_changes; ${backfill}`);
    expect(await bySeverity(6)).toEqual(expected);
  });

  test("takes a file's statuses from the day of its import", async () => {
    await own.import('Title,Severity,Status\nA,low,open\nB,low,open\nC,low,fixed\nD,low,false_positive');
    nextDay();
    await own.import('Title,Severity,Status\nA,low,fixed\nB,low,open');
    expect(await openByDay(3)).toEqual([0, 2, 1]);

    // As if the first import had been stored across midnight.
    await platform.sql(
      'findings',
      `UPDATE target_findings SET first_seen_at = first_seen_at - interval '1 day' WHERE target_id = $1`,
      [own.target.id],
    );
    expect(await openByDay(4)).toEqual([0, 2, 2, 1]);
  });

  test('counts nothing of a preview or a running scan, and keeps the triage that was done through them', async () => {
    const preview = await own.scan([found('Dismissed early'), found('Only previewed')], { preview: true });
    await own.account.triage((await own.account.scanFindings(preview.scanId))[0], 'false_positive');
    nextDay();
    nextDay();
    const job = await own.start();
    await job.send([found('Accepted early'), found('Started early'), found('Dismissed early')]);
    const [accepted, started] = await own.account.untilStored(job, 3);
    await own.account.triage(accepted, 'accepted_risk');
    await own.account.triage(started, 'in_progress');
    expect(await openByDay(4)).toEqual([0, 0, 0, 0]);

    await own.account.end(job, [found('Untouched')]);
    nextDay();
    expect(await openByDay(5)).toEqual([0, 0, 0, 2, 2]);
    expect(await openByDay(3)).toEqual([0, 2, 2]);
  });
});

describe('across targets,', () => {
  let other, idOf;
  const listed = async (filters) => titlesOf((await own.account.api.findings.list(filters)).findings);

  beforeEach(async () => {
    other = await own.account.newTarget();
    await own.scan([
      found('Über 100% wrong', { severity: 'low', cweId: 79 }),
      found('Skipped', { severity: 'critical' }),
    ]);
    await own.scan([found('Über 100% wrong', { severity: 'low', cweId: 79 })]);
    await own.scan(
      [found('Newer', { severity: 'low', affectedUrl: '/my_page' }), found('High', { severity: 'high' })],
      { target: other },
    );
    idOf = Object.fromEntries(
      (await own.account.api.findings.list()).findings.map(({ title, id }) => [title, id]),
    );
  });

  test('findings are listed worst first, in pages, by any filters', async () => {
    await own.account.update(other, 'High', { userStatus: 'in_progress' });
    platform.clock.advance(8 * DAY);

    expect(await listed()).toEqual(['Skipped', 'High', 'Newer', 'Über 100% wrong']);
    expect(await own.account.api.findings.list({ limit: 3, page: 2 })).toMatchObject({
      findings: [{}],
      total: 4,
      totalPages: 2,
    });
    for (const [filters, titles] of [
      [{ targetId: other.id, severity: 'low' }, ['Newer']],
      [{ severity: ['critical', 'high'] }, ['Skipped', 'High']],
      [{ userStatus: 'in_progress,fixed' }, ['High']],
      [{ status: 'in_progress' }, ['High']],
      [{ presence: 'not_retested' }, ['Skipped']],
      [{ overdue: true }, ['Skipped']],
      [{ overdue: false, severity: 'critical' }, []],
      [{ needsReview: true }, []],
      [{ q: 'cwe-79 üBER' }, ['Über 100% wrong']],
      [{ q: '%' }, ['Über 100% wrong']],
      [{ q: '_' }, ['Newer']],
      [{ q: '\\' }, []],
      [{ q: idOf.High }, ['High']],
    ]) {
      expect({ filters, titles: await listed(filters) }).toEqual({ filters, titles });
      expect({ filters, ...(await own.account.api.findings.listIds(filters)) }).toEqual({
        filters,
        ids: titles.map((title) => idOf[title]),
        total: titles.length,
      });
    }
  });

  test("ids come in the list's order, and stop at as many as one triage takes", async () => {
    const { findings } = own.account.api;
    await own.update('Skipped', { userStatus: 'fixed', archived: true });
    expect((await findings.listIds({ includeArchived: true })).ids).toEqual(Object.values(idOf));
    expect((await findings.listIds()).ids).toEqual(Object.values(idOf).slice(1));

    // Copied in SQL, since an import of so many would take most of this file's time.
    await platform.sql(
      'findings',
      `INSERT INTO target_findings
       SELECT (jsonb_populate_record(known, jsonb_build_object('id', gen_random_uuid(), 'fingerprint', n, 'severity', 'info'))).*
       FROM target_findings AS known, generate_series(1, 10000) AS n WHERE id = $1`,
      [idOf.High],
    );
    const { ids, total } = await findings.listIds();
    expect([ids.length, total, ids.slice(0, 3)]).toEqual([10_000, 10_003, Object.values(idOf).slice(1)]);
  });

  test('the summary agrees with the list, for all of them or for one', async () => {
    const { findings } = own.account.api;
    const dismissed = await own.account.newTarget();
    const reportAt = (severity) =>
      own.scan([found('Worse', { severity }), found('Put away', { severity })], { target: dismissed });
    await reportAt('low');
    for (const title of ['Worse', 'Put away'])
      await own.account.update(dismissed, title, { userStatus: 'false_positive' });
    await reportAt('high');
    await own.account.update(dismissed, 'Put away', { archived: true });
    await own.account.update(other, 'High', { userStatus: 'in_progress' });
    platform.clock.advance(8 * DAY);

    const { history, ...summary } = await findings.summary();
    expect(history).toHaveLength(30);
    expect(summary).toEqual({
      open: counts({ critical: 1, high: 1, low: 2 }),
      overdue: 1,
      needsReview: 1,
      targets: [
        { targetId: own.target.id, open: counts({ critical: 1, low: 1 }), overdue: 1 },
        { targetId: other.id, open: counts({ high: 1, low: 1 }), overdue: 0 },
      ],
    });
    for (const targetId of [undefined, own.target.id, other.id, dismissed.id]) {
      const { open, overdue, needsReview, history: days } = await findings.summary({ targetId });
      const totalOf = async (filters) => (await findings.list({ targetId, ...filters })).total;
      expect([sumOf(open), overdue, needsReview, days.at(-1).open]).toEqual([
        await totalOf({ userStatus: 'open,in_progress' }),
        await totalOf({ overdue: true }),
        await totalOf({ needsReview: true }),
        open,
      ]);
    }
  });

  test('findings are triaged in bulk, all or nothing', async () => {
    const updateMany = (findingIds) =>
      own.account.api.findings.updateMany({ findingIds, userStatus: 'false_positive' });
    const outsider = await platform.newAccount();
    const [theirs] = await outsider.scanFindings((await outsider.completedJob([found('Theirs')])).scanId);
    for (const id of [UNKNOWN_ID, theirs.id, theirs.targetFindingId])
      await expectRefusal(updateMany([idOf.High, id]), 404, 'not_found', 'findingIds.1');
    expect(await listed({ userStatus: 'false_positive' })).toEqual([]);

    expect(await updateMany([idOf.High, idOf.Skipped, idOf.High])).toEqual({ updated: 2 });
    expect(await updateMany([idOf.High, idOf.Newer])).toEqual({ updated: 1 });
    await eventually(async () => expect(await own.account.openFindingsCount(other.id)).toBe(0));
  });

  test('bulk changes that race in opposite orders all succeed, and the history has no gap', async () => {
    const ids = Object.values(idOf);
    const tally = await race(10, (index) =>
      own.account.api.findings.updateMany(
        index % 2
          ? { findingIds: ids, userStatus: 'fixed' }
          : { findingIds: ids.toReversed(), userStatus: 'in_progress' },
      ),
    );

    expect(tally).toEqual({ ok: 10 });
    const { history, userStatus } = await own.finding('Skipped');
    expect([...history.map(({ from }) => from), userStatus]).toEqual([
      'open',
      ...history.map(({ to }) => to),
    ]);
  });
});
