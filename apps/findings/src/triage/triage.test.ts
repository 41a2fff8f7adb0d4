import { beforeEach, describe, expect, test } from '@jest/globals';
import { readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
let account, target, runner;
beforeEach(async () => {
  account = await platform.newAccount();
  target = await account.newTarget();
  runner = await account.newRunner({ concurrency: 10 });
});

const scanWith = (events) => account.completedJob(events, { target, runner });
const startScan = () => account.runningJob({ target, runner });

describe("a scan's findings", () => {
  let scanId, idOf;
  const listed = async (filters) => titlesOf(await account.scanFindings(scanId, filters));
  const reorder = (positions) =>
    account.api.findings.reorder({
      scanId,
      positions: Object.entries(positions).map(([title, position]) => ({
        findingId: idOf[title] ?? title,
        position,
      })),
    });

  beforeEach(async () => {
    ({ scanId } = await scanWith([
      found('I', { severity: 'info' }),
      found('A'),
      found('B'),
      found('X', { severity: 'critical' }),
      found('C'),
    ]));
    idOf = Object.fromEntries((await account.scanFindings(scanId)).map(({ title, id }) => [title, id]));
  });

  test('are listed by severity and then position, filtered and in pages', async () => {
    await account.triage({ scanId, id: idOf.B }, 'in_progress');

    expect(await listed()).toEqual(['X', 'A', 'B', 'C', 'I']);
    expect(await listed({ limit: 2, page: 2 })).toEqual(['B', 'C']);
    expect(await listed({ userStatus: 'in_progress' })).toEqual(['B']);
    expect(
      await account.api.findings.listForScan({ scanId, severity: 'medium', userStatus: 'open' }),
    ).toMatchObject({ total: 2 });
  });

  test('can be reordered within their severity, all or nothing', async () => {
    expect(await reorder({ I: 0, C: 1, B: 2, A: 3, X: 4 })).toEqual({ success: true });
    expect(await listed()).toEqual(['X', 'C', 'B', 'A', 'I']);

    await expectRefusal(reorder({ A: 0, [target.id]: 1 }), 404, 'not_found', 'positions.1.findingId');
    expect(await listed()).toEqual(['X', 'C', 'B', 'A', 'I']);
    await reorder({ A: 1 });
    expect(await listed()).toEqual(['X', 'A', 'C', 'B', 'I']);
  });
});

test("a target's findings take the list's filters, and are whole unless a page is asked for", async () => {
  await scanWith(Array.from({ length: 24 }, (_, index) => found(`Old ${index}`)));
  await scanWith([found('Newer', { severity: 'low' }), found('Worse', { severity: 'high' })]);
  await account.update(target, 'Newer', { userStatus: 'in_progress' });
  const list = (query) => account.api.findings.listForTarget({ targetId: target.id, ...query });

  const whole = await list();
  expect(Object.keys(whole)).toEqual(['findings']);
  expect(whole.findings).toHaveLength(26);
  expect(await list({ page: 2 })).toEqual({
    findings: whole.findings.slice(20),
    ...{ total: 26, page: 2, limit: 20, totalPages: 2 },
  });
  expect(await list({ limit: 1, severity: ['low', 'high'] })).toMatchObject({
    findings: [{ title: 'Worse' }],
    total: 2,
  });
  expect(titlesOf((await list({ userStatus: 'in_progress' })).findings)).toEqual(['Newer']);
  expect(titlesOf((await list({ q: 'worse' })).findings)).toEqual(['Worse']);
});

describe('triage', () => {
  const statusesOnTarget = async () =>
    Object.fromEntries(
      (await account.targetFindings(target.id)).map(({ title, userStatus }) => [title, userStatus]),
    );

  test('through any scan shows in every scan, with its history and its event', async () => {
    const [first, second] = [await scanWith([found('A')]), await scanWith([found('A')])];
    const [finding] = await account.scanFindings(first.scanId);
    const reply = await account.triage(finding, 'false_positive');
    await account.triage(finding, 'false_positive');

    expect(await account.scanFindings(first.scanId)).toMatchObject([reply.finding]);
    expect(await account.scanFindings(second.scanId)).toMatchObject([{ userStatus: 'false_positive' }]);
    expect(await account.targetFindings(target.id)).toMatchObject([
      { lifecycle: { doneAt: reply.finding.updatedAt } },
    ]);
    expect(
      await platform.sql('findings', 'SELECT * FROM status_changes WHERE finding_id = $1', [
        finding.targetFindingId,
      ]),
    ).toMatchObject([{ from_status: 'open', to_status: 'false_positive', actor_name: 'First key' }]);

    await platform.untilQuiet();
    expect(await account.openFindingsCount(target.id)).toBe(0);
    expect((await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS')).at(-1)).toMatchObject({
      subject: 'events.v1.finding.status_changed',
      event: { data: { findingId: finding.targetFindingId, from: 'open', to: 'false_positive' } },
    });
  });

  test('survives a rescan, except that a fix which is found again reopens', async () => {
    const statuses = ['in_progress', 'fixed', 'accepted_risk', 'false_positive'];
    const events = statuses.map((status) => found(status));
    for (const finding of await account.scanFindings((await scanWith(events)).scanId))
      await account.triage(finding, finding.title);
    await scanWith(events);

    expect(await statusesOnTarget()).toEqual({
      in_progress: 'in_progress',
      fixed: 'open',
      accepted_risk: 'accepted_risk',
      false_positive: 'false_positive',
    });
  });

  test('is not undone by a scan that began before the fix', async () => {
    const [finding] = await account.scanFindings((await scanWith([found('A')])).scanId);
    const earlier = await startScan();
    await account.triage(finding, 'fixed');
    await earlier.send([found('A')]);
    await earlier.finish();
    await account.untilStatus(earlier.scanId, 'completed');

    expect(await statusesOnTarget()).toEqual({ A: 'fixed' });
  });

  test('works while the first scan is still running', async () => {
    const job = await startScan();
    await job.send([found('A')]);
    await account.triage((await account.untilStored(job, 1))[0], 'accepted_risk');
    await job.send([found('A', { severity: 'high' })]);
    await job.finish();
    await account.untilStatus(job.scanId, 'completed');

    expect(await account.targetFindings(target.id)).toMatchObject([
      { userStatus: 'accepted_risk', severity: 'high', lifecycle: { appearanceCount: 1 } },
    ]);
  });
});
