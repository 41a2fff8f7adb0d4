import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { MAX_CREDITS } from '@sortie/contracts';
import { eachItem } from '@sortie/sdk';
import { eventually } from '@sortie/testing';
import { expectRefusal, race, refusalOf, untilAnswered } from '@sortie/harness/client';
import { found, UNKNOWN_ID, UUID_V7 } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

// Leases are long, so that a scan can be made to last for minutes.
const platform = usePlatform({ SVC_LEASE_SECONDS: '3600' });
const { clock } = platform;
const sql = (text, values) => platform.sql('scan-orchestrator', text, values);
beforeAll(() => platform.addReplica('scan-orchestrator'));

let account, target;
beforeEach(async () => {
  account = await platform.newAccount({ plan: 'credits' });
  target = await account.newTarget();
  await account.addCredits(100);
});

const TIMESTAMP = expect.stringMatching(/^\d{4}-.*Z$/);
const create = (fields, headers) => account.older('create', { targetId: target.id, ...fields }, headers);
const estimate = (fields) => account.older('estimate', { targetId: target.id, ...fields });
const get = ({ id, scanId }) => account.older('get', { id: scanId ?? id });
const cancel = ({ id, scanId }) => account.older('cancel', { id: scanId ?? id });
const balance = async () => (await account.api.account.quota()).creditBalance;

/** Oldest first. */
async function ledger() {
  const entries = [];
  for await (const entry of eachItem('entries', account.api.account.credits)) entries.unshift(entry);
  return entries;
}

/** A completed scan that took so long. */
async function scanFor(minutes, options) {
  const job = await account.runningJob({ target, ...options });
  clock.advance(minutes * 60);
  return account.end(job, []);
}

describe('the operator', () => {
  test('adds credits once for each key, corrects them, and is audited', async () => {
    const options = { idempotencyKey: 'invoice-7' };
    const [first, repeat] = await Promise.all([
      account.addCredits(20, options),
      account.addCredits(20, options),
    ]);
    expect(first).toMatchObject({ balance: 120, entry: { reason: 'grant', amount: 20, scanId: null } });
    expect(repeat).toEqual(first);
    await expectRefusal(account.addCredits(21, options), 422, 'idempotency_key_reused');

    expect(await account.addCredits(-5)).toMatchObject({ balance: 115, entry: { reason: 'correction' } });
    expect((await platform.admin.getAccount({ id: account.id })).account.creditBalance).toBe(115);
    expect(await account.api.account.credits({ limit: 2, page: 2 })).toMatchObject({
      balance: 115,
      entries: [{ amount: 100 }],
      total: 3,
    });
    expect((await account.api.account.auditLog()).entries[0]).toMatchObject({
      action: 'admin.addCredits',
      resourceId: account.id,
      input: { amount: -5 },
    });
  });

  test('cannot take a balance out of its range', async () => {
    for (const amount of [0, 0.5, -101, MAX_CREDITS - 99, 2 ** 31])
      await expectRefusal(account.addCredits(amount), 422, 'validation_failed', 'amount');
    await expectRefusal(platform.admin.addCredits({ id: UNKNOWN_ID, amount: 1 }), 404, 'not_found');

    expect(await race(6, () => account.addCredits(-40))).toEqual({ ok: 2, validation_failed: 4 });
    const overdraw = `INSERT INTO credit_entries VALUES (gen_random_uuid(), $1, NULL, 'charge', -21, now())`;
    await expect(sql(overdraw, [account.id])).rejects.toThrow('credit_balances_not_negative');
    expect(await balance()).toBe(20);
  });
});

describe('the older shape', () => {
  const agents = (recon, pentester, lead, reporter) => ({
    recon: { status: recon },
    pentester: { status: pentester },
    lead: { status: lead },
    reporter: { status: reporter },
  });
  const agentIs = (agent, agentStatus) => ({ type: 'progress', percent: 10, agent, agentStatus });

  test('has every field, from the queue to the end', async () => {
    const runner = await account.newRunner();
    const created = await create({ modelPreset: 'high', promoCode: 'OLD' });
    expect(created).toMatchObject({
      id: expect.stringMatching(UUID_V7),
      targetId: target.id,
      target: { domain: target.domain },
      status: 'queued',
      isRetest: false,
      parentScanId: null,
      modelPreset: 'high',
      creditsCharged: 4,
      queuePosition: 1,
      estimatedStartAt: created.createdAt,
      createdAt: TIMESTAMP,
      updatedAt: created.createdAt,
    });
    expect((await account.api.account.auditLog()).entries[0].resourceId).toBe(created.id);

    const job = await runner.claim();
    expect(await get(job)).toMatchObject({
      status: 'provisioning',
      queuePosition: null,
      estimatedStartAt: null,
      agents: agents('pending', 'pending', 'pending', 'pending'),
    });
    await job.send([
      { type: 'status', status: 'running' },
      agentIs('recon', 'completed'),
      agentIs('pentester'),
    ]);
    expect(await get(job)).toMatchObject({
      status: 'running',
      duration: null,
      agents: agents('completed', 'running', 'running', 'pending'),
    });

    clock.advance(300);
    await account.end(job, [found('A', { severity: 'high' }), found('B')]);
    const ended = await get(job);
    const findingsCount = { critical: 0, high: 1, medium: 1, low: 0, info: 0 };
    expect(ended).toMatchObject({
      status: 'completed',
      target: { domain: target.domain, verified: true },
      agents: agents('completed', 'completed', 'completed', 'completed'),
      findingsCount,
      reportReady: false,
      duration: expect.closeTo(300, -2),
      updatedAt: ended.completedAt,
    });
    expect(await account.older('list')).toMatchObject({
      data: [
        { id: created.id, modelPreset: 'high', creditsCharged: 4, findingsCount, duration: ended.duration },
      ],
      pagination: { page: 1, limit: 20, total: 1, totalPages: 1 },
    });

    await sql('UPDATE scans SET report_ready = true WHERE id = $1', [created.id]);
    expect(await get(job)).toMatchObject({ reportReady: true });
    expect(await balance()).toBe(96);
  });

  test('shows what became of each agent of a failed scan', async () => {
    const job = await account.runningJob();
    await account.end(job, [agentIs('recon', 'crawling'), agentIs('fuzzer', 'completed')], 'failed');
    expect((await get(job)).agents).toEqual({
      ...agents('failed', 'skipped', 'failed', 'skipped'),
      fuzzer: { status: 'completed' },
    });
  });

  test('filters by its own statuses, and takes no runnerId', async () => {
    const refused = await account.claimedJob();
    await refused.finish('preflight_failed');
    const { scanId: claimed, runner } = await account.claimedJob({ runner: refused.runner });
    const [offered, queued] = [await create(), await create()];
    const idsOf = async (status) => (await account.older('list', { status })).data.map(({ id }) => id);

    expect(await account.statuses([offered, queued])).toEqual(['pending_runner', 'queued']);
    expect(await idsOf('queued')).toEqual([queued.id, offered.id]);
    expect(await idsOf('provisioning')).toEqual([claimed]);
    expect(await idsOf('failed')).toEqual([refused.scanId]);
    expect((await account.api.scans.list({ status: 'queued' })).total).toBe(1);
    await expectRefusal(idsOf('pending_runner'), 400, 'invalid_query', 'status');
    await expectRefusal(create({ runnerId: runner.id }), 422, 'validation_failed', 'runnerId');
  });
});

describe('a charge', () => {
  test.each([
    ['free', 0, null, 0],
    ['low', 1, null, 1],
    ['medium', 2, 1, 1],
    ['high', 4, 2, 2],
    ['ultra', 8, 4, 4],
  ])('for %s is %i, and half for a retest', async (modelPreset, credits, discount, half) => {
    const parent = await create({ modelPreset });
    await cancel(parent);
    const retest = { modelPreset, isRetest: true, parentScanId: parent.id };

    expect(parent.creditsCharged).toBe(credits);
    expect(await estimate({ modelPreset })).toMatchObject({ credits, discount: null, finalCredits: credits });
    expect(await estimate(retest)).toMatchObject({
      credits,
      discount,
      finalCredits: half,
      remaining: { before: 100, after: 100 - half },
      canAfford: true,
    });
    expect(await create(retest)).toMatchObject({ ...retest, creditsCharged: half });
    expect(await balance()).toBe(100 - half);
  });

  test('that is too much is a 402, which both estimates foresee; imports stay free', async () => {
    await account.addCredits(-95);
    expect(await race(8, () => create())).toEqual({ ok: 2, insufficient_credits: 6 });
    const { message, ...refusal } = await refusalOf(create());
    const blocker = { code: 'insufficient_credits', message };
    const current = (modelPreset) => account.api.scans.estimate({ targetId: target.id, modelPreset });

    expect(refusal).toMatchObject({ status: 402, code: 'insufficient_credits' });
    expect(await estimate()).toMatchObject({
      canAfford: false,
      remaining: { before: 1, after: -1 },
      blocker,
    });
    expect(await current('medium')).toMatchObject({
      source: 'credits',
      eligible: false,
      finalCredits: 2,
      blocker,
    });
    expect(await current('low')).toMatchObject({ eligible: true, blocker: null, runnerOk: false });

    const { scan } = await account.import(target, 'Title,Severity\nImported,low\n');
    expect(await get(scan)).toMatchObject({ status: 'completed', creditsCharged: 0 });
    expect(await balance()).toBe(1);
  });

  test('is made once for an Idempotency-Key, in whichever shape it is repeated', async () => {
    const replies = await Promise.all([1, 2, 3, 4].map(() => create({}, { 'idempotency-key': 'build-1' })));
    const { scan } = await account.api.scans.create({ targetId: target.id }, { idempotencyKey: 'build-1' });

    for (const reply of replies) expect(reply).toEqual({ ...replies[0], id: scan.id });
    expect(await balance()).toBe(98);
  });
});

describe('a refund', () => {
  async function expectRefunded({ id, scanId = id }, status) {
    expect(await account.untilStatus(scanId, status)).toMatchObject({
      creditsCharged: 2,
      creditsRefunded: 2,
    });
    expect((await ledger()).slice(1)).toMatchObject([
      { reason: 'charge', amount: -2, scanId },
      { reason: 'refund', amount: 2, scanId },
    ]);
    expect(await balance()).toBe(100);
  }

  test('follows a cancel in the queue, once', async () => {
    const scan = await create();
    const reply = await cancel(scan);
    expect(reply).toEqual({ id: scan.id, status: 'cancelled', creditsRefunded: 2, cancelledAt: TIMESTAMP });
    await expectRefusal(cancel(scan), 409, 'scan_already_ended');
    await expectRefunded(scan, 'cancelled');
  });

  test('follows a cancel after the claim, though the plan has changed', async () => {
    const job = await account.claimedJob();
    await account.setLicense({ plan: 'self_hosted' });
    const { body } = await account.http('POST', `/v1/scans/${job.scanId}/cancel`);
    await job.finish('cancelled');

    expect(body).toMatchObject({ scan: { status: 'cancelled' }, refunded: true });
    await expectRefunded(job, 'cancelled');
  });

  test('follows a failed preflight, and not again its cancel', async () => {
    const job = await account.claimedJob();
    await job.finish('preflight_failed', { error: 'Unreachable.' });
    expect(await get(job)).toMatchObject({ status: 'failed', error: 'Unreachable.', creditsRefunded: 2 });
    expect(await cancel(job)).toMatchObject({ creditsRefunded: 0 });
    await expectRefunded(job, 'cancelled');
  });

  const FAILURES = {
    'its runner reports a failure': ['runningJob', (job) => job.finish('failed')],
    'its runner is revoked as it runs': [
      'runningJob',
      ({ runner }) => account.api.runners.revoke({ id: runner.id }),
    ],
    'the runner that it asked for is revoked': [
      'claimedJob',
      ({ runner }) => account.api.runners.revoke({ id: runner.id }),
    ],
    'its runner goes silent': ['runningJob', () => clock.advance(2 * 3600)],
  };
  test.each(Object.keys(FAILURES))('follows when %s', async (cause) => {
    const [start, fail] = FAILURES[cause];
    const job = await account[start]();
    await fail(job);
    await expectRefunded(job, 'failed');
  });

  test('follows the time limit', async () => {
    const job = await account.runningJob({ target: await account.newTarget({ rules: { maxMinutes: 1 } }) });
    clock.advance(1800);
    await job.send();
    clock.advance(1900);
    await expectRefunded(job, 'failed');
    expect((await get(job)).error).toContain('time limit');
  });

  test('follows a day unclaimed', async () => {
    const scan = await create();
    clock.advance(24 * 3600);
    await expectRefunded(scan, 'failed');
  });

  test('follows an authorization that ended in the queue', async () => {
    const scan = await create();
    const authorization = { by: 'Security', expiresAt: '2020-01-01' };
    await account.api.targets.update({ id: target.id, rules: { authorization } });
    expect(await (await account.newRunner()).claim()).toBeNull();
    await expectRefunded(scan, 'failed');
  });

  test('follows a stop-all', async () => {
    const scan = await create();
    await account.api.scans.stopAll();
    await expectRefunded(scan, 'cancelled');
  });

  test('is not given for a scan that had started, or that was never charged', async () => {
    expect(await cancel(await account.runningJob())).toMatchObject({ creditsRefunded: 0 });
    await account.setLicense({ plan: 'self_hosted' });
    const { id } = await account.newScan(target, { queue: true });
    await account.setLicense({ plan: 'credits' });

    expect(await account.api.scans.cancel({ id })).toMatchObject({ refunded: false });
    expect(await balance()).toBe(98);
  });

  test("holds no lock that a charge needs, while it waits for the licence's", async () => {
    const { runner } = await account.claimedJob();
    const release = await platform.holdLock(
      'scan-orchestrator',
      `SELECT FROM licenses WHERE account_id = '${account.id}' FOR UPDATE`,
    );
    const untilWaiting = (count) =>
      eventually(async () =>
        expect(await sql(`SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'`)).toHaveLength(count),
      );

    // The charge is first in line for the licence, and the revocation has refunded before it asks.
    const charging = create({ modelPreset: 'ultra' });
    await untilWaiting(1);
    const revoking = account.api.runners.revoke({ id: runner.id });
    await untilWaiting(2);
    await release();

    await Promise.all([charging, revoking]);
    expect(await balance()).toBe(92);
  });
});

test("fifty concurrent creates and cancels, among claims, failures and stop-alls, leave the ledger's sum", async () => {
  await account.addCredits(-50);
  const runners = [await account.newRunner({ concurrency: 3 }), await account.newRunner({ concurrency: 3 })];
  const allow = (code) => (error) => expect(error.code).toBe(code);
  let isBusy = true;

  async function work(runner) {
    for (let turn = 0; isBusy; turn++) {
      const job = await untilAnswered(() => runner.claim({ wait: 1 }));
      if (!job) continue;
      if (turn % 2) await untilAnswered(() => job.send([{ type: 'status', status: 'running' }]));
      await untilAnswered(() => job.finish(['preflight_failed', 'failed', 'completed'][turn % 3]));
    }
  }
  async function expectBalanced() {
    const {
      balance: shown,
      entries,
      total,
    } = await untilAnswered(() => account.api.account.credits({ limit: 100 }));
    // Only one page is read together with its balance. The whole ledger is checked at the end.
    if (total === entries.length) expect(shown).toBe(entries.reduce((sum, { amount }) => sum + amount, 0));
  }
  const background = Promise.all(runners.map(work));

  const outcomes = await race(50, async (index) => {
    const modelPreset = ['low', 'medium', 'high', 'ultra'][index % 4];
    const scan = await untilAnswered(() => create({ modelPreset }, { 'idempotency-key': `scan-${index}` }));
    if (index % 7 === 0) await expectBalanced();
    if (index % 20 === 19) await untilAnswered(() => account.api.scans.stopAll());
    const cancelOnce = () => untilAnswered(() => cancel(scan)).catch(allow('scan_already_ended'));
    if (index % 5 > 0) await Promise.all([cancelOnce(), cancelOnce()]);
  });
  isBusy = false;
  await background;
  await account.api.scans.stopAll();
  await platform.untilQuiet();

  const { ok, insufficient_credits: refused = 0, ...others } = outcomes;
  expect(others).toEqual({});
  const { data: scans } = await account.older('list', { limit: 100 });
  const entries = await ledger();
  expect([ok + refused, scans.length]).toEqual([50, ok]);

  for (const { id, status, startedAt, creditsCharged } of scans) {
    const isRefunded = status === 'failed' || !startedAt;
    const amounts = entries.flatMap(({ scanId, amount }) => (scanId === id ? [amount] : []));
    expect(amounts).toEqual(isRefunded ? [-creditsCharged, creditsCharged] : [-creditsCharged]);
  }
  let sum = 0;
  for (const { amount } of entries) expect((sum += amount)).toBeGreaterThanOrEqual(0);
  expect(await balance()).toBe(sum);
}, 180_000);

describe('the queue', () => {
  const listOldestFirst = async () => (await account.older('list', { status: 'queued' })).data.reverse();
  const positions = async () => (await listOldestFirst()).map(({ queuePosition }) => queuePosition);

  /** Each waiting scan's start, in whole minutes from now. */
  async function waits() {
    const minutesTo = (moment) => Math.max(0, Math.round((Date.parse(moment) - clock.now()) / 60_000));
    return (await listOldestFirst()).map(({ estimatedStartAt: start }) => start && minutesTo(start));
  }

  test('counts only the older scans that want the same runners', async () => {
    const [one, two] = [await account.newRunner(), await account.newRunner()];
    const targets = [
      await account.newTarget({ runnerIds: [one.id] }),
      await account.newTarget({ runnerIds: [two.id] }),
      await account.newTarget({ network: 'empty' }),
      target,
    ];
    for (const { id } of [...targets, targets[1]]) await create({ targetId: id });
    expect(await positions()).toEqual([1, 1, 1, 3, 3]);

    await two.claim();
    expect(await positions()).toEqual([1, 1, 2, 2]);
  });

  test('foresees starts from the slots, what is running and how long scans have taken', async () => {
    const runner = await account.newRunner({ concurrency: 2 });
    for (const minutes of [10, 30, 12]) await scanFor(minutes, { runner });
    await scanFor(3, { runner, modelPreset: 'low' });
    await account.runningJob({ target, runner });
    clock.advance(5 * 60);
    for (const modelPreset of ['low', 'medium', 'medium', 'low'])
      await create({ modelPreset, targetId: (await account.newTarget()).id });
    expect(await waits()).toEqual([null, null, null, null]);

    // Medium takes 12 and low 3. One slot is free now, and the other in 7.
    await runner.heartbeat();
    expect(await waits()).toEqual([0, 3, 7, 15]);
    await account.setLicense({ concurrentJobLimit: 1 });
    expect(await waits()).toEqual([7, 10, 22, 34]);
    await account.setLicense({ licenseState: 'suspended' });
    expect(await waits()).toEqual([null, null, null, null]);
  });

  test('waits for testing windows, and with no history allows each scan its time limit', async () => {
    clock.advance(86_400 - ((clock.now() / 1000) % 86_400));
    await account.newRunner({ concurrency: 1 });
    const rules = { maxMinutes: 40, testingWindows: [{ start: '02:00', end: '03:00' }] };
    const nightly = await account.newTarget({ rules });
    const authorization = { by: 'Security', expiresAt: new Date(+clock.now() + 3_600_000).toISOString() };
    const lapsing = await account.newTarget({ rules });
    for (const { id } of [nightly, nightly, nightly, lapsing, target, target]) await create({ targetId: id });
    await account.api.targets.update({ id: lapsing.id, rules: { authorization } });

    expect(await waits()).toEqual([120, 160, 26 * 60, null, 0, 60]);
    expect(await positions()).toEqual([1, 2, 3, 4, 1, 2]);
  });

  test('estimates a duration from the most alike scans that there are', async () => {
    const range = async (fields) => {
      const { min, max, basedOnScans } = (await estimate(fields)).estimatedDuration;
      return `${min} to ${max}, from ${basedOnScans}`;
    };
    const other = await account.newTarget({ rules: { maxMinutes: 15 } });
    await account.import(target, 'Title,Severity\nImported,low\n');
    expect((await estimate()).estimatedDuration).toEqual({
      min: 1,
      max: 60,
      unit: 'minutes',
      basedOnScans: 0,
    });

    const { runner, scanId: parentScanId } = await scanFor(10);
    await scanFor(20, { runner });
    await scanFor(4, { runner, modelPreset: 'low' });
    expect(await range({ isRetest: true })).toBe('10 to 20, from 2');
    await scanFor(2, { runner, isRetest: true, parentScanId });

    expect(await range()).toBe('10 to 20, from 2');
    expect(await range({ isRetest: true })).toBe('2 to 2, from 1');
    expect(await range({ modelPreset: 'ultra' })).toBe('4 to 20, from 3');
    expect(await range({ targetId: other.id, modelPreset: 'low' })).toBe('4 to 4, from 1');
    expect(await range({ targetId: other.id, modelPreset: 'ultra' })).toBe('4 to 15, from 3');
  });
});
