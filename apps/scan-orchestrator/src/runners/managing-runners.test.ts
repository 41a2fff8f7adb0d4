import { beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { expectRefusal, race, refusalOf } from '@sortie/harness/client';
import { found, titlesOf, UNKNOWN_ID } from '@sortie/harness/factories';
import { IMAGE_DIGEST, usePlatform } from '@sortie/harness/platform';
import { ScriptedRunner } from '@sortie/harness/scripted-runner';

const ZAP = { name: 'zap', imageRef: 'example/zap', imageDigest: `sha256:${'cd'.repeat(32)}` };
const platform = usePlatform({
  SVC_LOG_LEVEL: 'debug',
  SVC_SCAN_ENGINES: `zap=example/zap@${ZAP.imageDigest}`,
});
let account, runners;
beforeEach(async () => {
  account = await platform.newAccount();
  runners = account.api.runners;
});

const statusOf = async ({ id }) => (await runners.get({ id })).runner.status;
const pinnedTo = (...pins) => account.newTarget({ runnerIds: pins.map(({ id }) => id) });
const repin = ({ id }, ...pins) =>
  account.api.targets.update({ id, runnerIds: pins.map((runner) => runner.id) });
const singleSlotRunners = (count) =>
  Promise.all(Array.from({ length: count }, () => account.newRunner({ concurrency: 1 })));

/** Starts a long claim, and returns its outcome's promise once the claim has found nothing. */
async function waitingClaim(runner) {
  platform.logs.lines.length = 0;
  const outcome = runner.claim({ wait: 50 }).catch((error) => error);
  await eventually(() =>
    expect(platform.logs.lines).toContainEqual(
      expect.objectContaining({ operation: 'runnerProtocol.claimJob' }),
    ),
  );
  return { outcome };
}

test('a runner can look at itself without coming online', async () => {
  const runner = await account.newRunner();
  platform.clock.advance(61);

  const self = await runner.protocol.describeSelf();
  expect(self).toMatchObject({ runner: { id: runner.id }, engines: [{ name: 'default' }, ZAP] });
  expect(self.serverTime > self.runner.lastHeartbeatAt).toBe(true);
  expect(await statusOf(runner)).toBe('offline');
});

describe('draining', () => {
  test('gives a runner no job until it is resumed, whatever its heartbeats say', async () => {
    const [runner, target] = [await account.newRunner(), await account.newTarget()];
    const scan = await account.newScan(target);
    await runners.update({ id: runner.id, draining: true });
    await runner.heartbeat();

    expect((await runners.update({ id: runner.id, name: ' desk ' })).runner).toMatchObject({
      name: 'desk',
      status: 'draining',
    });
    expect((await refusalOf(account.newScan(target))).message).toContain('draining');
    const { outcome } = await waitingClaim(runner);
    await runners.update({ id: runner.id, draining: false });
    expect((await outcome).scanId).toBe(scan.id);
  });

  test('is what a stopping runner shows, until a heartbeat no longer says so', async () => {
    const runner = await account.newRunner();
    await account.newScan(await account.newTarget());

    await runner.heartbeat({ isStopping: true });
    expect([await runner.claim(), await statusOf(runner)]).toEqual([null, 'draining']);
    await runner.heartbeat();
    expect(await runner.protocol.claimJob()).toMatchObject({ leaseSeconds: 60 });
  });

  test('lets a stale scan run on', async () => {
    const job = await account.runningJob();
    await runners.update({ id: job.runner.id, draining: true });
    platform.clock.advance(61);
    await account.untilStatus(job.scanId, 'stale');

    expect(await job.send([])).toMatchObject({ cancelRequested: false });
  });
});

describe('revoking', () => {
  test("ends the runner's tokens, its waiting claim included, and frees its place for good", async () => {
    await account.setLicense({ runnerLimit: 1 });
    const job = await account.runningJob();
    const { id } = job.runner;
    const { outcome } = await waitingClaim(job.runner);

    const revoked = await runners.revoke({ id });
    expect(revoked.runner).toMatchObject({ status: 'revoked', currentJobs: 0 });
    expect(await outcome).toMatchObject({ status: 401 });
    await expectRefusal(job.runner.heartbeat(), 401, 'unauthorized');
    await expectRefusal(job.send([]), 401, 'unauthorized');
    await expectRefusal(job.protocol.listKnownFindings({ id: job.id }), 401, 'unauthorized');

    await account.newRunner();
    await expectRefusal(runners.update({ id, draining: false }), 409, 'runner_revoked');
    await expectRefusal(runners.rotateToken({ id }), 409, 'runner_revoked');
    await expectRefusal(account.newScan(job.target, { runnerId: id, queue: true }), 409, 'no_runner');
    expect((await runners.revoke({ id })).runner.status).toBe('revoked');
  });

  test('fails what it started or was asked for, keeps the findings, and offers the rest again', async () => {
    const runner = await account.newRunner({ name: 'lost', concurrency: 4 });
    const [started, cancelled] = [await account.runningJob({ runner }), await account.runningJob({ runner })];
    await started.send([found('Kept')]);
    await cancelled.send([found('Also kept')]);
    await account.api.scans.cancel({ id: cancelled.scanId });
    const askedAndClaimed = await account.claimedJob({ runner });
    const unstarted = await account.newScan(await account.newTarget());
    await runner.claim();
    const asking = () => account.newScan(started.target, { runnerId: runner.id, queue: true });
    const asked = [await asking(), await asking()];
    const heir = await account.newRunner();

    await runners.revoke({ id: runner.id });
    for (const id of [started.scanId, askedAndClaimed.scanId, ...asked.map((scan) => scan.id)])
      expect((await account.untilStatus(id, 'failed')).error).toMatch(/"lost".* revoked/);
    expect(titlesOf(await account.scanFindings(started.scanId))).toEqual(['Kept']);
    await eventually(async () => expect(await account.targetFindings(cancelled.target.id)).toHaveLength(1));
    expect(await heir.claim()).toMatchObject({ scanId: unstarted.id, attempt: 2 });
  });

  test('leaves nothing with the runner in a race with its claims and with creates', async () => {
    const [runner, target] = [await account.newRunner({ concurrency: 20 }), await account.newTarget()];
    const create = () => account.newScan(target, { runnerId: runner.id });
    await race(4, create);

    const call = (index) =>
      index === 5 ? runners.revoke({ id: runner.id }) : index % 2 ? runner.claim() : create();
    expect(['ok', 'no_runner', 'unauthorized']).toEqual(
      expect.arrayContaining(Object.keys(await race(12, call))),
    );
    const { scans } = await account.api.scans.list();
    expect(new Set(scans.map(({ status }) => status))).toEqual(new Set(['failed']));
  });
});

test('rotating ends the old token, for a waiting claim too, and records the new one nowhere', async () => {
  const job = await account.runningJob();
  const { id, state } = job.runner;
  const { outcome } = await waitingClaim(job.runner);

  const { runner, token } = await runners.rotateToken({ id });
  const scan = await account.newScan(await account.newTarget());
  expect(await outcome).toMatchObject({ status: 401 });
  await expectRefusal(job.runner.heartbeat(), 401, 'unauthorized');
  expect((await new ScriptedRunner(platform, id, token, state).claim()).scanId).toBe(scan.id);
  expect(await job.send([])).toMatchObject({ cancelRequested: false });

  expect(runner.tokenPrefix).toBe(token.slice(0, 12));
  const stored = await platform.dump();
  expect(stored['gateway.audit_entries']).toContain('runners.rotateToken');
  expect(JSON.stringify([stored, platform.logs.lines])).not.toContain(token);
});

describe('a pinned target', () => {
  test("takes only the account's unrevoked runners of its network", async () => {
    const [good, revoked] = await singleSlotRunners(2);
    await runners.revoke({ id: revoked.id });
    const target = await pinnedTo(good, good);

    expect(target.runnerIds).toEqual([good.id]);
    for (const outsider of [{ id: UNKNOWN_ID }, await (await platform.newAccount()).newRunner()])
      await expectRefusal(pinnedTo(good, outsider), 404, 'not_found', 'runnerIds.1');
    for (const unfit of [revoked, await account.newRunner({ network: 'office' })])
      await expectRefusal(repin(target, unfit), 422, 'validation_failed', 'runnerIds.0');
    await expectRefusal(
      account.api.targets.update({ id: target.id, network: 'office' }),
      422,
      'validation_failed',
    );
  });

  test('is scanned by no other runner, and its queue holds up no other scan', async () => {
    const [pinned, other] = await singleSlotRunners(2);
    const target = await pinnedTo(pinned);
    expect(await runners.readiness({ targetId: target.id })).toMatchObject({
      selectedRunnerId: pinned.id,
      runners: [{ id: pinned.id }],
    });
    await expectRefusal(account.newScan(target, { runnerId: other.id, queue: true }), 409, 'no_runner');

    expect(await race(5, () => account.newScan(target))).toEqual({ ok: 1, no_capacity: 4 });
    const queued = await account.newScan(target, { queue: true });
    expect(await other.claim()).toBeNull();
    const anyones = await account.newScan(await account.newTarget(), { queue: true });
    expect(await account.statuses([queued, anyones])).toEqual(['queued', 'pending_runner']);
  });

  test('leaves every offered scan a slot, where pins overlap and runners race', async () => {
    const [a, b, c] = await singleSlotRunners(3);
    const scans = [];
    for (const pins of [[a, b], [a, c], [c]]) scans.push(await account.newScan(await pinnedTo(...pins)));
    await expectRefusal(account.newScan(await account.newTarget()), 409, 'no_capacity');

    const jobs = await Promise.all([a, b, c].map((runner) => runner.claim()));
    expect(jobs.map((job) => job?.scanId)).toEqual([scans[1].id, scans[0].id, scans[2].id]);
  });

  test('takes its waiting scans along when its pins change', async () => {
    await account.setLicense({ concurrentJobLimit: 3 });
    const [before, after] = [
      await account.newRunner({ concurrency: 3 }),
      await account.newRunner({ concurrency: 1 }),
    ];
    const target = await pinnedTo(before);
    const asked = await account.newScan(target, { runnerId: before.id });
    const [first] = [await account.newScan(target), await account.newScan(target)];

    await repin(target, after);
    expect((await account.scan(asked.id)).error).toContain('pinned to other runners');
    expect([await before.claim(), (await after.claim()).scanId]).toEqual([null, first.id]);
    // The scan that is left over has no slot, so it counts against nobody.
    const unpinned = await account.newTarget();
    expect(await race(3, () => account.newScan(unpinned))).toEqual({ ok: 2, no_capacity: 1 });
  });

  test('stays pinned when its last runner is revoked', async () => {
    const [pinned, other] = await singleSlotRunners(2);
    const target = await pinnedTo(pinned);
    const scan = await account.newScan(target);
    await runners.revoke({ id: pinned.id });

    expect((await account.api.targets.update({ id: target.id, owner: 'Ada' })).target.runnerIds).toEqual([
      pinned.id,
    ]);
    expect(await other.claim()).toBeNull();
    expect(await refusalOf(account.newScan(target, { queue: true }))).toMatchObject({
      code: 'no_runner',
      message: expect.stringContaining('revoked'),
    });
    await repin(target);
    expect((await other.claim()).scanId).toBe(scan.id);
  });
});

describe('named engines', () => {
  test('are listed, and an unknown name is refused with the known ones', async () => {
    const request = { targetId: (await account.newTarget()).id, engine: 'nmap' };

    expect((await account.api.scans.listEngines()).engines).toEqual([
      { name: 'default', imageRef: 'sortie/scan-engine', imageDigest: IMAGE_DIGEST },
      ZAP,
    ]);
    for (const call of [account.api.scans.create, account.api.scans.estimate])
      expect(await refusalOf(call(request))).toMatchObject({
        status: 422,
        field: 'engine',
        message: expect.stringContaining('default, zap'),
      });
  });

  test('go to the runner, and a retest keeps to the same one while it is pinned', async () => {
    const { name: engine, ...image } = ZAP;
    const { target, runner, scanId } = await account.completedJob([found('One')], { engine: ' ZAP' });
    const retest = { isRetest: true, parentScanId: scanId };

    await expectRefusal(
      account.newScan(target, { ...retest, engine: 'default' }),
      422,
      'validation_failed',
      'engine',
    );
    expect(await account.claimedJob({ target, runner, ...retest })).toMatchObject({ engine, ...image });

    await platform.stopService('scan-orchestrator');
    await platform.startService('scan-orchestrator', { SVC_SCAN_ENGINES: '' });
    await expectRefusal(account.newScan(target, retest), 409, 'image_not_configured');
    expect((await account.api.scans.estimate({ targetId: target.id, ...retest })).blocker.message).toContain(
      '"zap"',
    );
  });
});
