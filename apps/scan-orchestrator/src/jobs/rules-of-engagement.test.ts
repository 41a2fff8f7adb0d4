import { beforeEach, describe, expect, test } from '@jest/globals';
import { expectRefusal, race, refusalOf } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const HOUR = 3600;
const platform = usePlatform({ SVC_LEASE_SECONDS: String(HOUR) });
const { clock } = platform;

let account, midnight;
beforeEach(async () => {
  account = await platform.newAccount();
  midnight = new Date(clock.now()).setUTCHours(24, 0, 0, 0);
  goTo(0);
});

/** So many hours after the midnight at which the test began. */
const at = (hours) => new Date(midnight + hours * HOUR * 1000).toISOString();
const goTo = (hours) => clock.advance((Date.parse(at(hours)) - clock.now()) / 1000);
const targetOpen = (start, end, rules = {}) =>
  account.newTarget({ rules: { testingWindows: [{ start, end }], ...rules } });

async function expectDeadline({ id }, hours) {
  const [row] = await platform.sql('scan-orchestrator', 'SELECT deadline_at FROM scans WHERE id = $1', [id]);
  expect((row.deadline_at - midnight) / 1000 / HOUR).toBeCloseTo(hours, 1);
}

describe('testing windows', () => {
  test('are tidied, and can be removed', async () => {
    const typed = { days: [5, 1, 5], start: ' 9:00', end: '24:00', timeZone: 'Europe/Berlin' };
    const { id, rules } = await account.newTarget({ rules: { testingWindows: [typed] } });

    expect(rules.testingWindows).toEqual([{ ...typed, days: [1, 5], start: '09:00', end: '00:00' }]);
    expect((await account.api.targets.update({ id, rules: { testingWindows: null } })).target.rules).toEqual(
      {},
    );
  });

  test.each([
    [{ start: '24:00' }, 'start'],
    [{ end: '5pm' }, 'end'],
    [{ days: [7] }, 'days.0'],
    [{ days: [] }, 'days'],
    [{ timeZone: 'Berlin' }, 'timeZone'],
  ])('refuse %j', (fields, field) => {
    const rules = { testingWindows: [{ start: '09:00', end: '17:00', ...fields }] };
    return expectRefusal(
      account.newTarget({ rules }),
      422,
      'validation_failed',
      `rules.testingWindows.0.${field}`,
    );
  });

  test('refuse a scan outside them, and say when the next opens', async () => {
    await account.newRunner();
    const target = await targetOpen('02:00', '04:00');
    const { status, code, message } = await refusalOf(account.newScan(target));

    expect([status, code, message]).toEqual([409, 'outside_testing_window', expect.stringContaining(at(2))]);
    const blocker = { code, message };
    expect(await account.api.runners.readiness({ targetId: target.id })).toMatchObject({
      ready: false,
      blocker,
    });
    expect(await account.api.scans.estimate({ targetId: target.id })).toMatchObject({
      eligible: false,
      blocker,
    });
  });

  test('hold a queued scan until one opens, and it holds up no other', async () => {
    const runner = await account.newRunner();
    const scan = await account.newScan(await targetOpen('02:00', '04:00'), { queue: true });
    const other = await account.newScan(await account.newTarget());
    expect([scan.status, (await runner.claim()).scanId, await runner.claim()]).toEqual([
      'queued',
      other.id,
      null,
    ]);

    goTo(2);
    await runner.heartbeat();
    await account.untilStatus(scan.id, 'pending_runner');
  });

  test('send an unclaimed scan back to the queue when they close, and free its slot', async () => {
    await account.setLicense({ concurrentJobLimit: 1 });
    const runner = await account.newRunner({ concurrency: 1 });
    const scan = await account.newScan(await targetOpen('00:00', '01:00'));

    goTo(1);
    expect(await runner.claim()).toBeNull();
    await account.untilStatus(scan.id, 'queued');
    await account.completedJob([], { runner });

    goTo(24);
    await runner.heartbeat();
    await account.untilStatus(scan.id, 'pending_runner');
    expect((await runner.claim()).rules.testingWindows).toEqual([{ start: '00:00', end: '01:00' }]);
  });

  test('apply to waiting scans as soon as they are edited', async () => {
    const runner = await account.newRunner();
    const target = await account.newTarget();
    const scan = await account.newScan(target);
    const edit = (testingWindows) => account.api.targets.update({ id: target.id, rules: { testingWindows } });

    await edit([{ start: '02:00', end: '04:00' }]);
    expect([await runner.claim(), ...(await account.statuses([scan]))]).toEqual([null, 'queued']);
    await edit([]);
    expect((await runner.claim()).scanId).toBe(scan.id);
  });

  test('are the only time that counts towards the 24 hours, before and after an edit', async () => {
    const target = await targetOpen('10:00', '20:00');
    const scan = await account.newScan(target, { queue: true });
    await expectDeadline(scan, 48 + 14);

    // Twenty hours are used, so four are left.
    goTo(48);
    await account.api.targets.update({
      id: target.id,
      rules: { testingWindows: [{ start: '01:00', end: '04:00' }] },
    });
    await expectDeadline(scan, 72 + 2);
    goTo(72 + 2.1);
    expect((await account.untilStatus(scan.id, 'failed')).error).toContain('24 hours');
  });
});

test.each([
  ['time limit of 30 min', { end: '00:40', maxMinutes: 30, expiry: 0.75 }],
  ['testing window closed at', { end: '00:30', maxMinutes: 40, expiry: 0.75 }],
  ['authorization to test this target ended', { end: '00:40', maxMinutes: 45, expiry: 0.5 }],
])(
  'a lease after the first of its limits, a running scan fails: %s',
  async (reason, { end, maxMinutes, expiry }) => {
    const target = await targetOpen('00:00', end, {
      maxMinutes,
      authorization: { by: 'Ada', expiresAt: at(expiry) },
    });
    const job = await account.runningJob({ target });
    await expectDeadline({ id: job.scanId }, 1.5);

    goTo(0.7);
    expect(await job.send([found('Kept')])).toMatchObject({ cancelRequested: true });
    goTo(1.55);
    expect((await account.untilStatus(job.scanId, 'failed')).error).toContain(reason);
    expect(titlesOf(await account.scanFindings(job.scanId))).toEqual(['Kept']);
  },
);

test('a scan that starts after its window has closed gains no time by that', async () => {
  const job = await account.claimedJob({ target: await targetOpen('00:00', '00:30') });
  goTo(0.75);
  expect(await job.send([found('Unannounced')])).toMatchObject({ cancelRequested: true });
  await expectDeadline({ id: job.scanId }, 1.5);

  await job.finish('cancelled');
  expect((await account.untilStatus(job.scanId, 'failed')).error).toContain('testing window closed');
});

const until = (hours) => ({ authorization: { by: 'Ada', expiresAt: at(hours) } });

test.each([
  ['window has closed', '00:30', 5, 5, /window closed before/],
  ['authorization has ended', '02:00', 0.5, 0.5, /authorization .* ended/],
  ['authorization was cut short after the claim', '02:00', 5, 0.5, /authorization .* ended/],
])('a scan gets no leave to start once its %s', async (_, end, expiry, laterExpiry, reason) => {
  const job = await account.claimedJob({ target: await targetOpen('00:00', end, until(expiry)) });
  await account.api.targets.update({ id: job.target.id, rules: until(laterExpiry) });
  goTo(0.75);

  expect(await job.send([{ type: 'status', status: 'running' }])).toMatchObject({ cancelRequested: true });
  expect(await job.finish('cancelled')).toEqual({ status: 'preflight_failed' });
  expect(await account.scan(job.scanId)).toMatchObject({
    startedAt: null,
    error: expect.stringMatching(reason),
  });
});

test('a stale scan may upload after its authorization has ended, but not go on', async () => {
  const job = await account.runningJob({ target: await account.newTarget({ rules: until(0.9) }) });
  goTo(1.1);
  await account.untilStatus(job.scanId, 'stale');

  expect(await job.send([found('Kept')])).toMatchObject({ cancelRequested: true });
  expect((await account.scan(job.scanId)).status).toBe('stale');
});

test('no scan waits for a time at which it would not be authorized', async () => {
  const tooLate = await targetOpen('02:00', '04:00', until(1));
  await expectRefusal(account.newScan(tooLate, { queue: true }), 403, 'authorization_expired');

  const { id } = await account.newScan(await account.newTarget({ rules: until(1) }), { queue: true });
  goTo(1.1);
  expect((await account.untilStatus(id, 'failed')).error).toMatch(/authorization .* ended/);
});

test('a scan that is offered again shows nothing of the abandoned attempt', async () => {
  const [runner, target] = [await account.newRunner(), await account.newTarget()];
  const { id } = await account.newScan(target);
  const job = await runner.claim();
  await job.send([
    { type: 'progress', percent: 40, agent: 'recon' },
    { type: 'warning', code: 'slow', message: '' },
  ]);
  await account.api.runners.revoke({ id: runner.id });

  const { status, progress, agents, warnings } = await account.scan(id);
  expect([status, progress, agents, warnings]).toEqual(['pending_runner', 0, {}, []]);
});

describe('stop-all', () => {
  const idsOf = (scans) => scans.map(({ id, scanId }) => scanId ?? id).sort();

  test("cancels and lists the account's live scans, tells their runners, and is audited", async () => {
    const runner = await account.newRunner({ concurrency: 3 });
    const done = await account.completedJob([], { runner });
    const running = await account.runningJob({ runner });
    const live = [running, await account.claimedJob({ runner }), await account.newScan(done.target)];
    live.push(await account.newScan(done.target, { queue: true }));
    const outsider = await platform.newAccount();
    const theirs = await outsider.runningJob();
    expect(await account.statuses(live)).toEqual(['running', 'assigned', 'pending_runner', 'queued']);

    expect(idsOf((await account.api.scans.stopAll()).scans)).toEqual(idsOf(live));
    expect(await account.statuses([done, ...live])).toEqual(['completed', ...live.map(() => 'cancelled')]);
    expect(await outsider.statuses([theirs])).toEqual(['running']);
    expect(await running.send([found('Late')])).toMatchObject({ cancelRequested: true });
    expect(await account.api.scans.stopAll()).toEqual({ scans: [] });
    expect(JSON.stringify((await account.http('GET', '/v1/audit-log')).body)).toContain('scans.stopAll');
  });

  test("for one target gives the freed slot to another's scan", async () => {
    const { runner, target, scanId } = await account.runningJob({
      runner: await account.newRunner({ concurrency: 1 }),
    });
    const queued = await account.newScan(target, { queue: true });
    const other = await account.newScan(await account.newTarget(), { queue: true });

    expect(idsOf((await account.api.scans.stopAll({ targetId: target.id })).scans)).toEqual([
      scanId,
      queued.id,
    ]);
    expect((await runner.claim()).scanId).toBe(other.id);
  });

  test('refuses a target in the query, rather than cancel every scan', async () => {
    const target = await account.newTarget();
    const scan = await account.newScan(target, { queue: true });
    expect((await account.http('POST', `/v1/scans/stop-all?targetId=${target.id}`)).status).toBe(400);
    expect(await account.statuses([scan])).toEqual(['queued']);
  });

  test('lets no queued scan into a freed slot while it works', async () => {
    const runner = await account.newRunner();
    const [first, second] = [await account.runningJob({ runner }), await account.runningJob({ runner })];
    const queued = await account.newScan(first.target, { queue: true });
    const release = await platform.holdLock(
      'scan-orchestrator',
      `SELECT FROM scans WHERE id = '${second.scanId}' FOR UPDATE`,
    );

    const stopping = account.api.scans.stopAll();
    try {
      await account.untilStatus(first.scanId, 'cancelled');
      // Any change to the licence advances the queue.
      await account.setLicense({ runnerLimit: 5 });
      expect([await runner.claim(), ...(await account.statuses([queued]))]).toEqual([null, 'queued']);
    } finally {
      await release();
    }
    expect((await stopping).scans).toHaveLength(3);
  });

  test('is finished by the sweep, for the waiting scans that it had marked before a crash', async () => {
    const { id } = await account.newScan(await account.newTarget(), { queue: true });
    const mark = 'UPDATE scans SET stop_requested_at = $2, deadline_at = $2 WHERE id = $1';
    await platform.sql('scan-orchestrator', mark, [id, clock.now()]);
    await account.untilStatus(id, 'cancelled');
  });

  test('misses no earlier scan, and lists each once, in a race with creates, claims and itself', async () => {
    const [runner, target] = [await account.newRunner({ concurrency: 4 }), await account.newTarget()];
    const create = () => account.newScan(target, { queue: true });
    const earlier = await Promise.all(Array.from({ length: 8 }, create));

    const listed = [];
    const stop = async () => listed.push(...(await account.api.scans.stopAll()).scans);
    const calls = [create, () => runner.claim(), stop, create];
    expect(await race(16, (index) => calls[index % calls.length]())).toEqual({ ok: 16 });

    const { scans: cancelled } = await account.api.scans.list({ status: 'cancelled', limit: 100 });
    expect(idsOf(listed)).toEqual(idsOf(cancelled));
    expect(idsOf(listed)).toEqual(expect.arrayContaining(idsOf(earlier)));
  });
});
