import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { events, MAX_SCHEDULES } from '@sortie/contracts';
import { eventually, publishToStream } from '@sortie/testing';
import { expectRefusal, race } from '@sortie/harness/client';
import { IMAGE_DIGEST, usePlatform } from '@sortie/harness/platform';
import { useCli } from '@sortie/harness/sortie-command';

const HOUR = 3600;
const DAY = 24 * HOUR;
const TIMERS = 'sortie:scheduler-slots';

const platform = usePlatform({ SVC_SCAN_ENGINES: `zap=zap@${IMAGE_DIGEST}` }, { also: ['scheduler'] });
const cli = useCli(platform);
const sql = (text, values) => platform.sql('scheduler', text, values);

let account, target;
beforeEach(async () => {
  account = cli.account;
  target = await account.newTarget();
  // Each test begins at 01:00 on a Monday, an hour before the usual slot.
  const monday = platform.clock.now();
  monday.setUTCDate(monday.getUTCDate() + 8 - monday.getUTCDay());
  goTo(monday.setUTCHours(1, 0, 0, 0));
});
// Or they would go on firing in later tests.
afterEach(() => sql('DELETE FROM schedules'));

const goTo = (moment) => platform.clock.advance((new Date(moment) - platform.clock.now()) / 1000);
const later = (moment, seconds) => new Date(Date.parse(moment) + seconds * 1000).toISOString();

const create = async (fields) =>
  (await account.api.schedules.create({ targetId: target.id, frequency: 'daily', hour: 2, ...fields }))
    .schedule;
const read = async ({ id }) => (await account.api.schedules.get({ id })).schedule;
const update = async ({ id }, changes) => (await account.api.schedules.update({ id, ...changes })).schedule;
const disable = (schedule) => update(schedule, { enabled: false });
const remove = ({ id }) => account.api.schedules.delete({ id });
const scans = async () => (await account.api.scans.list()).scans;

/** The public events of a schedule, oldest first. */
async function announced({ id }) {
  const rows = await sql(
    `SELECT envelope FROM kit.outbox WHERE subject LIKE 'events.%' AND envelope #>> '{data,scheduleId}' = $1 ORDER BY position`,
    [id],
  );
  return rows.map(({ envelope: { type, data } }) => ({ type, ...data }));
}

const untilAnnounced = (schedule, count) =>
  eventually(async () => {
    const all = await announced(schedule);
    expect(all).toHaveLength(count);
    return all;
  });

const untilFirings = (count) =>
  eventually(async () => expect(await sql('SELECT FROM firings')).toHaveLength(count));

const untilBlocked = (service) =>
  eventually(async () =>
    expect(
      await platform.sql(
        service,
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      ),
    ).not.toEqual([]),
  );

/** Moves the clock to a schedule's next slot, and gives the event that says what became of it. */
async function fire(schedule) {
  const [{ nextRunAt }, before] = [await read(schedule), await announced(schedule)];
  goTo(nextRunAt);
  return (await untilAnnounced(schedule, before.length + 1)).at(-1);
}

async function without(service, work) {
  await platform.stopService(service);
  try {
    return await work();
  } finally {
    await platform.startService(service);
  }
}

/** Keeps the orchestrator from deciding the account's slots, until the function that this gives is called. */
const holdLicense = () =>
  platform.holdLock(
    'scan-orchestrator',
    `SELECT FROM licenses WHERE account_id = '${account.id}' FOR UPDATE`,
  );

/** While `work` runs, the scheduler loses its database whenever it is about to record a decision. */
async function withRecordingBroken(work) {
  await sql(`
    CREATE FUNCTION crash() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE admin_shutdown; END $$;
    CREATE TRIGGER crash BEFORE DELETE ON firings EXECUTE FUNCTION crash()`);
  try {
    return await work();
  } finally {
    await sql('DROP FUNCTION crash CASCADE');
  }
}

const untilScan = () =>
  eventually(async () => (await scans())[0] ?? Promise.reject(new Error('No scan yet')));

describe('managing', () => {
  test('a schedule is created with defaults, listed, changed and deleted, and each change is audited', async () => {
    const schedule = await create();
    expect(schedule).toMatchObject({
      target: { domain: target.domain },
      minute: 0,
      modelPreset: 'medium',
      engine: 'default',
      enabled: true,
      nextRunAt: `${schedule.createdAt.slice(0, 10)}T02:00:00.000Z`,
      lastRunAt: null,
      lastScanId: null,
      lastSkip: null,
    });

    const { id: targetId } = await account.newTarget();
    expect(await account.api.schedules.list({ targetId })).toEqual({ schedules: [] });
    const other = await create({ targetId, minute: 5, modelPreset: 'low', engine: 'ZAP' });
    expect(await account.api.schedules.list()).toEqual({ schedules: [other, schedule] });
    expect(await account.api.schedules.list({ targetId })).toEqual({ schedules: [other] });

    expect(await update(other, { hour: 0 })).toMatchObject({
      minute: 5,
      modelPreset: 'low',
      engine: 'zap',
      nextRunAt: later(other.nextRunAt, 22 * HOUR),
    });
    expect(await remove(other)).toEqual({ success: true });
    await expectRefusal(read(other), 404, 'not_found');

    const { entries } = await account.api.account.auditLog();
    expect(entries.filter(({ resourceId }) => resourceId === other.id).map(({ action }) => action)).toEqual(
      ['delete', 'update', 'create'].map((name) => `schedules.${name}`),
    );
  });

  test('a frequency needs its own day and ignores the other, and an engine must exist', async () => {
    const schedule = await create({ dayOfWeek: 3, dayOfMonth: null, engine: 'zap' });
    expect(schedule).toMatchObject({ dayOfWeek: null, dayOfMonth: null });

    for (const [fields, field] of [
      [{ frequency: 'weekly', dayOfMonth: 1 }, 'dayOfWeek'],
      [{ frequency: 'biweekly', dayOfWeek: null }, 'dayOfWeek'],
      [{ frequency: 'monthly', dayOfWeek: 1 }, 'dayOfMonth'],
      [{ frequency: 'monthly', dayOfMonth: 29 }, 'dayOfMonth'],
      [{ engine: 'nmap' }, 'engine'],
    ]) {
      await expectRefusal(create(fields), 422, 'validation_failed', field);
      await expectRefusal(update(schedule, fields), 422, 'validation_failed', field);
    }

    await update(schedule, { frequency: 'weekly', dayOfWeek: 0, dayOfMonth: null });
    expect(await update(schedule, { frequency: 'biweekly' })).toMatchObject({ dayOfWeek: 0 });
    expect(await update(schedule, { frequency: 'monthly', dayOfMonth: 28, engine: null })).toMatchObject({
      dayOfWeek: null,
      dayOfMonth: 28,
      engine: 'default',
    });
  });

  test.each([
    [{ scheduling: false }, 'scheduling_not_in_plan'],
    [{ licenseState: 'expired' }, 'license_inactive'],
  ])('the licence %j stops creating, enabling and firing, and nothing else', async (license, code) => {
    const schedule = await create();
    await account.setLicense(license);

    await expectRefusal(create(), 403, code);
    expect(await fire(schedule)).toMatchObject({ type: 'schedule.skipped', reason: code });
    await update(schedule, { hour: 3, engine: 'zap', enabled: true });
    await disable(schedule);
    await expectRefusal(update(schedule, { enabled: true }), 403, code);
    await remove(schedule);
  });

  test("racing requests cannot pass the account's limit", async () => {
    const { id } = await create();
    await sql(
      `INSERT INTO schedules
       SELECT copy.* FROM schedules, generate_series(1, $2),
         jsonb_populate_record(schedules, jsonb_build_object('id', md5(generate_series::text))) AS copy
       WHERE schedules.id = $1`,
      [id, MAX_SCHEDULES - 3],
    );
    expect(await race(6, () => create())).toEqual({ ok: 2, too_many_schedules: 4 });
  });

  test('a biweekly schedule keeps its fortnight across edits and disabling, until its day changes', async () => {
    const schedule = await create({ frequency: 'biweekly', dayOfWeek: 1 });
    const first = schedule.nextRunAt;
    expect(await fire(schedule)).toMatchObject({ scheduledFor: first });
    expect((await read(schedule)).nextRunAt).toBe(later(first, 14 * DAY));

    platform.clock.advance(DAY);
    expect((await update(schedule, { hour: 3, dayOfWeek: 1 })).nextRunAt).toBe(later(first, 14 * DAY + HOUR));
    await disable(schedule);
    platform.clock.advance(15 * DAY);
    expect((await read(schedule)).nextRunAt).toBe(later(first, 28 * DAY + HOUR));
    expect((await update(schedule, { enabled: true })).nextRunAt).toBe(later(first, 28 * DAY + HOUR));
    expect((await update(schedule, { dayOfWeek: 2 })).nextRunAt).toBe(later(first, 22 * DAY + HOUR));
    expect(await announced(schedule)).toHaveLength(1);
  });
});

describe('firing', () => {
  test('a slot queues a scan, which a runner then runs, and the next is skipped only while that is live', async () => {
    const schedule = await create({ modelPreset: 'high', engine: 'zap' });
    const { type, ...data } = await fire(schedule);
    const scan = await account.scan(data.scanId);

    expect([type, events.scheduleTriggered.data.parse(data)]).toEqual([
      'schedule.triggered',
      { scheduleId: schedule.id, targetId: target.id, scheduledFor: schedule.nextRunAt, scanId: scan.id },
    ]);
    expect(scan).toMatchObject({
      status: 'queued',
      scheduleId: schedule.id,
      engine: 'zap',
      config: { modelPreset: 'high' },
    });
    expect(await read(schedule)).toMatchObject({
      lastScanId: scan.id,
      lastRunAt: expect.any(String),
      nextRunAt: later(schedule.nextRunAt, DAY),
    });

    const { nextRunAt: scheduledFor } = await update(schedule, { hour: 3 });
    const lastSkip = {
      scheduledFor,
      reason: 'previous_scan_live',
      message: expect.stringContaining(scan.id),
    };
    expect(await fire(schedule)).toMatchObject({ type: 'schedule.skipped', ...lastSkip });
    expect(await read(schedule)).toMatchObject({ lastScanId: scan.id, lastSkip });

    const runner = await account.newRunner();
    await account.end(await runner.claim({ wait: 10 }), [{ type: 'status', status: 'running' }]);
    // Somebody's own scan of the target is no reason to skip.
    await account.newScan(target);
    await update(schedule, { hour: 4 });
    const { scanId } = await fire(schedule);
    expect(await read(schedule)).toMatchObject({ lastScanId: scanId, lastSkip: null });
  });

  test.each([
    ['target_archived', () => account.api.targets.update({ id: target.id, archived: true })],
    ['visibility_not_allowed', () => account.setLicense({ allowedTargetVisibilities: ['localhost'] })],
    ['insufficient_credits', () => account.setLicense({ plan: 'credits' })],
    [
      'authorization_expired',
      ({ nextRunAt: expiresAt }) =>
        account.api.targets.update({ id: target.id, rules: { authorization: { by: 'Ada', expiresAt } } }),
    ],
    [
      'no_runner',
      async () => {
        const { id } = await account.newRunner();
        await account.api.targets.update({ id: target.id, runnerIds: [id] });
        await account.api.runners.revoke({ id });
      },
    ],
    ['image_not_configured', () => sql(`UPDATE schedules SET engine = 'unpinned'`)],
  ])('a slot is skipped for %s', async (reason, cause) => {
    const schedule = await create();
    await cause(schedule);

    const { type, scheduledFor, message } = await fire(schedule);
    expect([type, message]).toEqual(['schedule.skipped', expect.stringMatching(/^[A-Z].*\.$/)]);
    expect(await read(schedule)).toMatchObject({
      lastRunAt: null,
      lastSkip: { scheduledFor, reason, message },
      nextRunAt: later(schedule.nextRunAt, DAY),
    });
    expect(await scans()).toEqual([]);
  });

  test('a due slot outlasts an edit that leaves its timing alone, and no other edit fires a past one', async () => {
    const [kept, moved, paused] = [await create(), await create(), await create()];
    await disable(paused);
    // No timer runs without Redis, so the slots stay due.
    await platform.servers.halt('redis', { wipe: true });
    platform.clock.advance(2 * HOUR);

    const { nextRunAt } = kept;
    const echoed = {
      frequency: 'daily',
      hour: 2,
      minute: 0,
      dayOfWeek: null,
      dayOfMonth: null,
      enabled: true,
    };
    expect(await update(kept, { ...echoed, modelPreset: 'low' })).toMatchObject({ nextRunAt });
    expect((await update(moved, { minute: 30 })).nextRunAt).toBe(later(nextRunAt, DAY + 1800));
    expect((await update(paused, { enabled: true })).nextRunAt).toBe(later(nextRunAt, DAY));
    await platform.servers.resume('redis');

    await untilAnnounced(kept, 1);
    expect(await scans()).toMatchObject([{ scheduleId: kept.id, config: { modelPreset: 'low' } }]);
  });

  test('a timer that Redis loses is set again', async () => {
    const schedule = await create();
    await platform.withRedis(async (redis) => {
      // Paused, so that the timer is surely in Redis when that is emptied.
      await redis.hset(`${TIMERS}:meta`, 'paused', 1);
      goTo(schedule.nextRunAt);
      await eventually(async () => expect(await redis.keys(`${TIMERS}:${schedule.id}*`)).not.toEqual([]));
      expect(await announced(schedule)).toEqual([]);
      await redis.flushall();
    });
    expect(await untilAnnounced(schedule, 1)).toMatchObject([{ type: 'schedule.triggered' }]);
  });

  test.each(['scheduler', 'scan-orchestrator'])(
    'after a week without the %s, one run catches up',
    async (service) => {
      const schedule = await create();
      await without(service, async () => {
        goTo(schedule.nextRunAt);
        if (service !== 'scheduler') await untilFirings(1);
        platform.clock.advance(7 * DAY + HOUR);
      });

      expect(await untilAnnounced(schedule, 1)).toMatchObject([
        { type: 'schedule.triggered', scheduledFor: schedule.nextRunAt },
      ]);
      expect(await read(schedule)).toMatchObject({
        nextRunAt: later(schedule.nextRunAt, 8 * DAY),
        lastSkip: null,
      });
      expect(await scans()).toHaveLength(1);
    },
  );

  test('a last scan whose time is up, or all but, costs no slot', async () => {
    const schedule = await create();
    const [monday, tuesday] = [await fire(schedule), await fire(schedule)];
    expect(await account.statuses([monday, tuesday])).toEqual(['failed', 'queued']);

    const runner = await account.newRunner();
    await (await runner.claim({ wait: 10 })).send([{ type: 'status', status: 'running' }]);
    await without('scan-orchestrator', () => platform.clock.advance(7 * DAY + HOUR));
    expect((await untilAnnounced(schedule, 3)).at(-1)).toMatchObject({ type: 'schedule.triggered' });
  });

  test('a scan that was created just before a crash is recorded days later, and not created again', async () => {
    const schedule = await create();
    const scan = await withRecordingBroken(async () => {
      goTo(schedule.nextRunAt);
      await untilScan();
      await platform.stopService('scheduler');
      return untilScan();
    });
    expect(await announced(schedule)).toEqual([]);
    await account.api.scans.cancel({ id: scan.id });
    platform.clock.advance(3 * DAY + HOUR);
    await platform.startService('scheduler');

    const [crashed, catchUp] = await untilAnnounced(schedule, 2);
    expect(crashed).toMatchObject({ scheduledFor: schedule.nextRunAt, scanId: scan.id });
    expect(catchUp).toMatchObject({ scheduledFor: later(schedule.nextRunAt, DAY) });
    expect((await scans()).map(({ id }) => id)).toEqual([catchUp.scanId, scan.id]);
    expect((await read(schedule)).nextRunAt).toBe(later(schedule.nextRunAt, 4 * DAY));
  });
});

describe('withdrawing', () => {
  const archive = () => account.api.targets.update({ id: target.id, archived: true });

  test.each([
    ['disabling', disable],
    ['deleting', remove],
    ['archiving the target', archive],
  ])('%s cancels a queued scan, and lets a running one go on', async (_, withdraw) => {
    const [first, second] = [await create(), await create({ hour: 3 })];
    const [running, queued] = [await fire(first), await fire(second)];
    const runner = await account.newRunner({ concurrency: 1 });
    await (await runner.claim({ wait: 10 })).send([{ type: 'status', status: 'running' }]);
    const own = await account.newScan(target, { queue: true });

    for (const schedule of [first, second]) await withdraw(schedule);
    expect(await account.statuses([running, queued, own])).toEqual(['running', 'cancelled', 'queued']);
  });

  test('a scan that runners have been offered is cancelled too, and an archived target takes no schedule', async () => {
    const schedule = await create();
    const { scanId } = await fire(schedule);
    await account.newRunner();
    await account.untilStatus(scanId, 'pending_runner');
    await disable(schedule);
    expect(await account.scan(scanId)).toMatchObject({ status: 'cancelled' });

    await archive();
    await expectRefusal(create(), 409, 'target_archived');
    await expectRefusal(update(schedule, { enabled: true }), 409, 'target_archived');
  });

  test('on credits a slot is charged, and refunded if it is withdrawn while it shows as queued', async () => {
    await account.setLicense({ plan: 'credits' });
    await account.addCredits(2);
    const schedule = await create();
    const { scanId: id } = await fire(schedule);
    await account.newRunner();
    await account.untilStatus(id, 'pending_runner');
    expect(await account.older('get', { id })).toMatchObject({
      status: 'queued',
      scheduleId: schedule.id,
      creditsCharged: 2,
    });

    await disable(schedule);
    expect(await account.scan(id)).toMatchObject({ status: 'cancelled', creditsRefunded: 2 });
  });

  test('without the orchestrator, its queued scan is cancelled later, and a slot that waits for it is dropped', async () => {
    const [queued, waiting] = [await create(), await create({ hour: 3 })];
    const { scanId } = await fire(queued);
    await without('scan-orchestrator', async () => {
      goTo(waiting.nextRunAt);
      await untilFirings(1);
      await disable(queued);
      await remove(waiting);
    });

    await account.untilStatus(scanId, 'cancelled');
    await untilFirings(0);
    expect([await scans(), await announced(waiting)]).toMatchObject([[{ id: scanId }], []]);

    // A repeat of the event leaves alone what the schedule has done since.
    await update(queued, { enabled: true });
    const next = await fire(queued);
    const repeats = await sql(
      `SELECT subject, envelope AS event FROM kit.outbox WHERE envelope ->> 'accountid' = $1 AND subject LIKE '%.withdrawn'`,
      [account.id],
    );
    await publishToStream(platform.servers.natsUrl, repeats);
    await platform.untilQuiet();
    expect(await account.statuses([next])).toEqual(['queued']);
  });

  test('a scan that is being created as its schedule is deleted is announced, and cancelled', async () => {
    const schedule = await create();
    const runner = await account.newRunner();
    const release = await holdLicense();
    goTo(schedule.nextRunAt);
    await untilBlocked('scan-orchestrator');
    // With room to run, the scan never passes through `queued`.
    await runner.heartbeat();

    const removal = remove(schedule);
    await eventually(() => expectRefusal(read(schedule), 404, 'not_found'));
    await Promise.all([release(), removal]);

    const [{ scanId }] = await untilAnnounced(schedule, 1);
    await account.untilStatus(scanId, 'cancelled');
  });
});

describe('targets', () => {
  const rename = ({ id }, scanUrl) => account.api.targets.update({ id, scanUrl });
  const listed = async () => (await account.api.schedules.list()).schedules;

  test("a schedule follows its target's domain, whatever the order of events, and is deleted with it", async () => {
    const schedule = await create();
    await rename(target, 'second.example');
    await rename(target, 'third.example');
    await platform.untilQuiet();
    const [older] = await platform.sql(
      'scan-orchestrator',
      `SELECT subject, envelope AS event FROM kit.outbox WHERE envelope #>> '{data,domain}' = 'second.example'`,
    );
    await publishToStream(platform.servers.natsUrl, [older]);
    await platform.untilQuiet();
    expect((await read(schedule)).target).toEqual({ domain: 'third.example' });

    await account.api.targets.delete({ id: target.id });
    await eventually(async () => expect(await listed()).toEqual([]));
  });

  test('a schedule is refused if its target is deleted while it is being created', async () => {
    const release = await platform.holdLock(
      'scheduler',
      `SELECT pg_advisory_xact_lock(hashtextextended('${account.id}', 0))`,
    );
    const refused = expectRefusal(create(), 404, 'not_found', 'targetId');
    await untilBlocked('scheduler');
    await account.api.targets.delete({ id: target.id });
    await platform.untilQuiet();
    await Promise.all([release(), refused]);
  });

  test('changes whose events were lost are caught up with', async () => {
    const gone = await account.newTarget();
    await Promise.all([create(), create({ targetId: gone.id })]);
    await without('scheduler', async () => {
      await platform.sql(
        'scan-orchestrator',
        `DELETE FROM targets WHERE id = '${gone.id}'; UPDATE targets SET domain = 'new.example', version = 2 WHERE id = '${target.id}'`,
      );
      // The hourly maintenance jobs then run at the start.
      await platform.emptyRedis();
    });
    await eventually(async () =>
      expect(await listed()).toMatchObject([{ target: { domain: 'new.example' } }]),
    );
  });
});

// Last, since the replicas stay.
test('racing schedulers and orchestrators fire each slot once', async () => {
  await Promise.all(['scheduler', 'scan-orchestrator'].map((service) => platform.addReplica(service)));
  const schedules = [await create(), await create(), await create()];
  const release = await holdLicense();
  goTo(schedules[0].nextRunAt);
  await untilFirings(3);

  // The next slots' timers find the same firings unfinished. One replica runs only four timers at once.
  platform.clock.advance(DAY);
  await platform.withRedis((redis) =>
    eventually(async () => expect(await redis.llen(`${TIMERS}:active`)).toBeGreaterThanOrEqual(6)),
  );
  await release();
  await platform.withRedis((redis) =>
    eventually(async () => expect(await redis.llen(`${TIMERS}:active`)).toBe(0)),
  );
  await untilFirings(0);

  const created = await scans();
  expect(created).toHaveLength(3);
  for (const schedule of schedules) {
    const { id: scanId } = created.find(({ scheduleId }) => scheduleId === schedule.id);
    expect(await announced(schedule)).toMatchObject([{ type: 'schedule.triggered', scanId }]);
  }
});

test('the CLI adds, changes, lists and removes a schedule, by its target or its id', async () => {
  const { schedule } = await cli.json(['schedules', 'add', target.domain, '--weekly', 'Mon', '--at', '2:30']);
  expect(schedule).toMatchObject({ frequency: 'weekly', dayOfWeek: 1, hour: 2, minute: 30 });
  await account.setLicense({ scheduling: false });
  await fire(schedule);

  await cli.json(['schedules', 'update', target.domain, '--monthly', '28']);
  expect((await cli.run(['schedules'])).stdout).toMatch(
    /app1\.example +monthly on day 28 at 02:30 UTC +\S+-28 02:30 UTC +skipped: scheduling not in plan/,
  );
  expect(await cli.json(['schedules', 'remove', schedule.id])).toEqual({ id: schedule.id });
});
