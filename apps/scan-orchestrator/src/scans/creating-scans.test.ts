import { beforeEach, describe, expect, test } from '@jest/globals';
import { expectRefusal, race } from '@sortie/harness/client';
import { found, titlesOf, UUID_V7 } from '@sortie/harness/factories';
import { IMAGE_DIGEST, usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
let account, scans, target;
beforeEach(async () => {
  account = await platform.newAccount();
  scans = account.api.scans;
  target = await account.newTarget();
});

const statusesOf = (created) => Promise.all(created.map(async ({ id }) => (await account.scan(id)).status));

test('a scan is created with its job, and every field of the reference', async () => {
  const runner = await account.newRunner();
  const context = { branch: 'main', commit: 'abc123' };
  const { status, body } = await account.http('POST', '/v1/scans', {
    body: { targetId: target.id, promoCode: 'OLD', context },
  });

  expect(status).toBe(201);
  expect(body.scan).toMatchObject({
    id: expect.stringMatching(UUID_V7),
    targetId: target.id,
    target: { domain: target.domain, authConfigMode: 'runner_local' },
    status: 'pending_runner',
    runnerId: null,
    executionMode: 'self_hosted_runner',
    targetVisibility: 'public',
    scanImageDigest: IMAGE_DIGEST,
    isRetest: false,
    parentScanId: null,
    config: { modelPreset: 'medium' },
    context,
    startedAt: null,
    completedAt: null,
  });
  expect(body.runnerJob).toMatchObject({
    scanId: body.scan.id,
    runnerId: runner.id,
    status: 'pending_runner',
    imageDigest: IMAGE_DIGEST,
    updateChannel: 'stable',
  });
  expect(await account.scan(body.scan.id)).toEqual(body.scan);
  expect((await account.api.targets.get({ id: target.id })).target.scanCount).toBe(1);
});

test("a scan runs under its target's rules as they are when it is claimed", async () => {
  const { id } = await account.newScan(target, { queue: true });
  await account.api.targets.update({ id: target.id, rules: { excludePaths: ['/admin'] } });
  const job = await (await account.newRunner()).claim();
  await account.api.targets.update({ id: target.id, rules: { excludePaths: null } });

  const rules = { excludePaths: ['/admin'], maxMinutes: 60 };
  expect([job.rules, (await account.scan(id)).rules]).toEqual([rules, rules]);
});

test('a waiting scan whose authorization or visibility is withdrawn fails, and the next is claimed', async () => {
  const runner = await account.newRunner({ concurrency: 3 });
  const scansInOrder = [];
  for (const each of [
    target,
    await account.newTarget({ visibility: 'partner_client' }),
    await account.newTarget(),
  ])
    scansInOrder.push(await account.newScan(each));
  await account.api.targets.update({
    id: target.id,
    rules: { authorization: { by: 'Security', expiresAt: '2020-01-01' } },
  });
  await account.setLicense({ allowedTargetVisibilities: ['public'] });

  expect((await runner.claim()).scanId).toBe(scansInOrder[2].id);
  expect(await account.scan(scansInOrder[0].id)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('authorization'),
  });
  expect(await account.scan(scansInOrder[1].id)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('partner_client'),
  });
});

test('scans are listed newest first, by status and by target', async () => {
  const [first, second] = [
    await account.newScan(target, { queue: true }),
    await account.newScan(await account.newTarget(), { queue: true }),
  ];
  await scans.cancel({ id: first.id });
  const idsOf = async (query) => (await scans.list(query)).scans.map(({ id }) => id);

  expect(await idsOf()).toEqual([second.id, first.id]);
  expect(await idsOf({ status: 'queued' })).toEqual([second.id]);
  expect(await idsOf({ targetId: target.id })).toEqual([first.id]);
  expect(await scans.list({ limit: 1, page: 2 })).toMatchObject({
    scans: [{ id: first.id }],
    total: 2,
    totalPages: 2,
  });
});

test('scans are listed by whether they have ended, together with any other filter', async () => {
  const runner = await account.newRunner();
  const completed = await account.completedJob([], { target, runner });
  const running = await account.runningJob({ target, runner });
  const unreachable = await account.newTarget({ network: 'elsewhere' });
  const cancelled = await account.newScan(unreachable, { queue: true });
  await scans.cancel({ id: cancelled.id });
  const queued = await account.newScan(unreachable, { queue: true });
  const idsOf = async (query) => (await scans.list(query)).scans.map(({ id }) => id);

  expect(await idsOf({ live: true })).toEqual([queued.id, running.scanId]);
  expect(await idsOf({ live: false })).toEqual([cancelled.id, completed.scanId]);
  expect(await idsOf({ live: true, targetId: target.id })).toEqual([running.scanId]);
  expect(await idsOf({ live: true, status: 'queued' })).toEqual([queued.id]);
  expect(await idsOf({ live: false, status: 'queued' })).toEqual([]);
  expect((await scans.list({ live: true, limit: 1 })).total).toBe(2);

  const preview = await account.newScan(unreachable, { queue: true, preview: true });
  expect(await idsOf({ preview: true })).toEqual([preview.id]);
  expect(await idsOf({ live: true, preview: false })).toEqual([queued.id, running.scanId]);
});

describe('a scan is refused, and its estimate says the same,', () => {
  async function expectRefused(status, code, fields = {}) {
    const { total } = await scans.list();
    await expectRefusal(account.newScan(target, fields), status, code);
    expect(await scans.estimate({ targetId: target.id, ...fields })).toMatchObject({
      eligible: false,
      blocker: { code },
    });
    expect((await scans.list()).total).toBe(total);
  }

  test("without a runner in the target's network", async () => {
    const elsewhere = await account.newRunner({ network: 'elsewhere' });
    await expectRefused(409, 'no_runner');
    await expectRefused(409, 'no_runner', { runnerId: elsewhere.id, queue: true });
  });

  test('when the runner that it asks for is busy', async () => {
    const busy = await account.newRunner({ concurrency: 1 });
    await account.newRunner();
    await account.newScan(target, { runnerId: busy.id });
    await expectRefused(409, 'no_capacity', { runnerId: busy.id });
  });

  test.each([
    [{ licenseState: 'suspended' }, 'license_inactive'],
    [{ allowedTargetVisibilities: ['localhost'] }, 'visibility_not_allowed'],
  ])('under the licence %j', async (license, code) => {
    await account.setLicense(license);
    await expectRefused(403, code, { queue: true });
  });

  test('once its authorization has expired', async () => {
    await account.api.targets.update({
      id: target.id,
      rules: { authorization: { by: 'Security', expiresAt: '2020-01-01' } },
    });
    await expectRefused(403, 'authorization_expired', { queue: true });
  });

  test('when no image is pinned', async () => {
    await platform.stopService('scan-orchestrator');
    await platform.startService('scan-orchestrator', { SVC_SCAN_IMAGE_DIGEST: '' });
    await expectRefused(409, 'image_not_configured', { queue: true });
    await platform.stopService('scan-orchestrator');
    await platform.startService('scan-orchestrator');
  });
});

test('an estimate is free, and creates nothing', async () => {
  const runner = await account.newRunner();
  expect(await scans.estimate({ targetId: target.id, isRetest: true, modelPreset: 'ultra' })).toMatchObject({
    source: 'self_hosted',
    priceCents: 0,
    hasPaymentMethod: false,
    eligible: true,
    runnerOk: true,
    visibilityOk: true,
    license: { plan: 'self_hosted', concurrentJobLimit: 100 },
    runners: [{ id: runner.id, status: 'online' }],
  });
  expect((await scans.list()).total).toBe(0);
});

test.each([
  ["the licence's limit", 3, 50],
  ["the runners' slots", 50, 3],
])('concurrent creates on two replicas never exceed %s', async (_, concurrentJobLimit, concurrency) => {
  await platform.addReplica('scan-orchestrator');
  await account.setLicense({ concurrentJobLimit });
  await account.newRunner({ concurrency });

  expect(await race(25, () => account.newScan(target))).toEqual({ ok: 3, no_capacity: 22 });
});

describe('a queued scan', () => {
  test('moves up, oldest first, as room appears', async () => {
    const queue = [];
    for (let count = 0; count < 4; count++) queue.push(await account.newScan(target, { queue: true }));
    expect(await statusesOf(queue)).toEqual(['queued', 'queued', 'queued', 'queued']);

    const runner = await account.newRunner({ concurrency: 1 });
    expect(await statusesOf(queue)).toEqual(['pending_runner', 'queued', 'queued', 'queued']);
    await scans.cancel({ id: queue[0].id });
    expect(await statusesOf(queue)).toEqual(['cancelled', 'pending_runner', 'queued', 'queued']);
    await (await runner.claim()).finish('preflight_failed');
    expect(await statusesOf(queue)).toEqual(['cancelled', 'preflight_failed', 'pending_runner', 'queued']);

    await runner.heartbeat({ configuredConcurrency: 2 });
    await account.untilStatus(queue[3].id, 'pending_runner');
  });

  test('holds up no scan of another network, and waits while the licence is inactive', async () => {
    const runner = await account.newRunner({ concurrency: 1 });
    const blocker = await account.newScan(target);
    const stuck = await account.newScan(await account.newTarget({ network: 'empty' }), { queue: true });
    const next = await account.newScan(target, { queue: true });

    await account.setLicense({ licenseState: 'suspended' });
    expect(await runner.claim()).toBeNull();
    await scans.cancel({ id: blocker.id });
    expect(await statusesOf([stuck, next])).toEqual(['queued', 'queued']);
    await account.setLicense({ licenseState: 'active' });
    expect(await statusesOf([stuck, next])).toEqual(['queued', 'pending_runner']);
  });
});

describe('an Idempotency-Key', () => {
  const create = (fields = {}) =>
    scans.create({ targetId: target.id, ...fields }, { idempotencyKey: 'build-42' });

  test('replays the first result, even in a race and when the runner is full', async () => {
    await account.newRunner({ concurrency: 1 });
    const [first, ...repeats] = await Promise.all(Array.from({ length: 10 }, () => create()));

    for (const repeat of [...repeats, await create({ modelPreset: 'medium' })]) expect(repeat).toEqual(first);
    expect((await scans.list()).total).toBe(1);
  });

  test('refuses another body, until 24 hours have passed', async () => {
    await create({ queue: true });
    await expectRefusal(create({ queue: true, modelPreset: 'low' }), 422, 'idempotency_key_reused');

    platform.clock.advance(24 * 3600);
    expect((await create({ queue: true, modelPreset: 'low' })).scan.config.modelPreset).toBe('low');
  });

  test("is not used up by a refusal, and is each account's own", async () => {
    await expectRefusal(create(), 409, 'no_runner');
    await account.newRunner();
    const mine = await create();

    const other = await platform.newAccount();
    const theirs = await other.api.scans.create(
      { targetId: (await other.newTarget()).id, queue: true },
      { idempotencyKey: 'build-42' },
    );
    expect(theirs.scan.id).not.toBe(mine.scan.id);
  });
});

describe('a retest', () => {
  test('gives its job the chosen findings, by their ids in the scan or on the target', async () => {
    const parent = await account.completedJob([found('A'), found('B'), found('C')], { target });
    const [a, b] = await account.scanFindings(parent.scanId);
    const retest = { target, isRetest: true, parentScanId: parent.scanId };

    const some = await account.claimedJob({ ...retest, findingIds: [a.id, b.targetFindingId] });
    expect(some.isRetest).toBe(true);
    expect(titlesOf((await some.protocol.listKnownFindings({ id: some.id })).findings)).toEqual(['A', 'B']);
    await some.finish();
    const all = await account.claimedJob(retest);
    expect(titlesOf((await all.protocol.listKnownFindings({ id: all.id })).findings)).toEqual([
      'A',
      'B',
      'C',
    ]);
  });

  test('needs an ended parent of the same target', async () => {
    const running = await account.runningJob({ target });
    const elsewhere = await account.completedJob([]);

    for (const fields of [
      { isRetest: true },
      { isRetest: true, parentScanId: running.scanId },
      { isRetest: true, parentScanId: elsewhere.scanId },
      { parentScanId: elsewhere.scanId },
    ]) {
      await expectRefusal(account.newScan(target, fields), 422, 'validation_failed', 'parentScanId');
    }
  });
});
