import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { QUICK_SWEEPS, usePlatform } from '@sortie/harness/platform';

const platform = usePlatform({ ...QUICK_SWEEPS, SVC_LOG_LEVEL: 'debug' });
const { clock } = platform;
beforeAll(() => platform.addReplica('scan-orchestrator'));

let account, target, runner;
beforeEach(async () => {
  account = await platform.newAccount();
  target = await account.newTarget({ domain: 'shop.example', rules: { previewHosts: ['*.pr.example'] } });
  runner = await account.newRunner({ concurrency: 3 });
});

const aheadOf = async ({ id }) => (await account.scan(id)).waitingFor?.scanId;

test('a second scan of an origin is accepted, says whom it waits for, and holds no slot', async () => {
  const first = await account.runningJob({ target, runner });
  await runner.heartbeat({ configuredConcurrency: 2 });
  const waitingFor = { scanId: first.scanId, message: expect.stringMatching(/shop\.example.*take turns/) };
  expect(await account.api.scans.estimate({ targetId: target.id })).toMatchObject({
    eligible: true,
    waitingFor,
  });

  const { scan, runnerJob } = await account.api.scans.create({ targetId: target.id });
  expect(scan).toMatchObject({ status: 'pending_runner', waitingFor });
  expect(runnerJob.status).toBe('pending_runner');
  expect(Date.parse(scan.estimatedStartAt) - clock.now()).toBeGreaterThan(59 * 60_000);
  expect(await runner.claim()).toBeNull();
  await expectRefusal(account.newScan(target), 409, 'no_capacity');

  const other = await account.newScan(await account.newTarget());
  expect(other).toMatchObject({ status: 'pending_runner', waitingFor: null, queuePosition: 1 });
  expect(other.estimatedStartAt).toBe(other.createdAt);
  expect((await runner.claim()).scanId).toBe(other.id);

  await first.finish();
  expect(await aheadOf(scan)).toBeUndefined();
  expect((await runner.claim()).scanId).toBe(scan.id);
});

test('racing runners on two replicas get one scan of an origin at a time, oldest first', async () => {
  const parent = await account.completedJob([found('A')], { target, runner });
  const runners = await Promise.all(Array.from({ length: 8 }, () => account.newRunner()));
  const scans = [
    await account.newScan(await account.newTarget({ domain: 'https://SHOP.example:443/admin/' })),
    await account.newScan(target, { isRetest: true, parentScanId: parent.scanId }),
    await account.newScan(target, { preview: true }),
    await account.newScan(target, { runnerId: runners[7].id }),
  ];

  for (const { id } of scans) {
    const jobs = (await Promise.all(runners.map((each) => each.claim()))).filter(Boolean);
    expect(jobs.map(({ scanId }) => scanId)).toEqual([id]);
    await jobs[0].finish('preflight_failed');
  }
});

test("a preview on another host, another port's scan and another account's wait for nobody", async () => {
  await account.runningJob({ target, runner });
  const outsider = await platform.newAccount();
  const theirs = await outsider.newRunner();

  const scans = [
    await account.newScan(target, { preview: true, url: 'https://7.pr.example' }),
    await account.newScan(await account.newTarget({ domain: 'shop.example:8443' })),
    await outsider.newScan(await outsider.newTarget({ domain: 'shop.example' })),
  ];
  const jobs = [await runner.claim(), await runner.claim(), await theirs.claim()];
  expect(jobs.map((job) => job?.scanId)).toEqual(scans.map(({ id }) => id));
});

test.each([
  ['a private name', { domain: 'wiki' }, false],
  ['a private address', { domain: '10.0.0.5', visibility: 'staging_preview' }, false],
  ['a name that is said to be internal', { domain: 'hr.example', visibility: 'private_internal' }, false],
  ['a public name', { domain: 'www.example' }, true],
  ['a name that may be public', { domain: 'www.example', visibility: 'staging_preview' }, true],
])('%s in two networks', async (_, fields, isOneMachine) => {
  await account.runningJob({ target: await account.newTarget(fields), runner });
  const office = await account.newRunner({ network: 'office' });
  await account.newScan(await account.newTarget({ ...fields, network: 'office' }));

  expect((await office.claim()) === null).toBe(isOneMachine);
});

test('a waiting runner, of any network, is woken when the turn comes', async () => {
  const first = await account.runningJob({ target, runner });
  const office = await account.newRunner({ network: 'office' });
  const next = await account.newScan(await account.newTarget({ domain: 'shop.example', network: 'office' }));
  platform.logs.lines.splice(0);
  const claim = office.claim({ wait: 50 });
  const requests = () => platform.logs.lines.map(({ operation }) => operation);
  await eventually(() => expect(requests()).toContain('runnerProtocol.claimJob'));

  await first.finish();
  expect((await claim).scanId).toBe(next.id);
  // Unwoken, the gateway would have come to it by asking for offers.
  const beforeClaim = requests().slice(0, requests().lastIndexOf('runnerProtocol.claimJob'));
  expect(beforeClaim.filter((name) => /offers/i.test(name))).toEqual([]);
});

test('a scan whose runner is away holds up no later one of its origin', async () => {
  const away = await account.newRunner();
  await account.newScan(target, { runnerId: away.id });
  const later = await account.newScan(target);
  expect(await runner.claim()).toBeNull();

  clock.advance(61);
  expect((await runner.claim()).scanId).toBe(later.id);
});

describe('a cancelled scan keeps its turn', () => {
  test.each([
    ['its runner has stopped', (job) => job.finish('cancelled')],
    ['its lease ends', () => clock.advance(61)],
  ])('until %s', async (_, end) => {
    const job = await account.runningJob({ target, runner });
    await account.api.scans.cancel({ id: job.scanId });
    const next = await account.newScan(target);
    expect([next.waitingFor.scanId, await runner.claim()]).toEqual([job.scanId, null]);

    await end(job);
    await eventually(async () => expect((await runner.claim()).scanId).toBe(next.id));
  });
});

test('a stale scan gives up its turn, and must stop if it comes back to find it taken', async () => {
  const stale = await account.runningJob({ target, runner });
  clock.advance(61);
  await account.untilStatus(stale.scanId, 'stale');
  const next = await account.runningJob({ target, runner });

  expect(await stale.send([found('Late')])).toMatchObject({ cancelRequested: true });
  await next.finish();
  const third = await account.newScan(target);
  expect(await aheadOf(third)).toBe(stale.scanId);

  await stale.finish('cancelled');
  await account.untilStatus(stale.scanId, 'failed');
  expect(titlesOf(await account.scanFindings(stale.scanId))).toEqual(['Late']);
  expect((await runner.claim()).scanId).toBe(third.id);
});

test("a scan's 24 hours begin when its turn comes", async () => {
  // Nothing expires until the platform has been up for a lease.
  clock.advance(61);
  const first = await account.runningJob({ target, runner });
  const next = await account.newScan(target);
  const isWaitOver = `SELECT deadline_at <= $2 AS "isOver" FROM scans WHERE id = $1`;
  const endWait = `UPDATE scans SET deadline_at = $2 WHERE id = $1`;

  for (const before of [() => undefined, () => first.finish()]) {
    await before();
    await platform.sql('scan-orchestrator', endWait, [next.id, clock.now()]);
    await eventually(async () => {
      expect(await platform.sql('scan-orchestrator', isWaitOver, [next.id, clock.now()])).toEqual([
        { isOver: false },
      ]);
    });
    expect((await account.scan(next.id)).status).toBe('pending_runner');
  }

  clock.advance(24 * 3600);
  expect((await account.untilStatus(next.id, 'failed')).error).toContain('24 hours');
});
