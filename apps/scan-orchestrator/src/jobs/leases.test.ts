import { beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { QUICK_SWEEPS, usePlatform } from '@sortie/harness/platform';

const platform = usePlatform({ ...QUICK_SWEEPS, SVC_LOG_LEVEL: 'debug' });
const { clock } = platform;
let account;
beforeEach(async () => {
  account = await platform.newAccount();
  await untilSwept();
});

/** Each sweep begins by asking after the gateway, so after three of those one has run from start to end. */
async function untilSwept() {
  const from = platform.logs.lines.length;
  await eventually(() => {
    expect(
      platform.logs.lines.slice(from).filter(({ operation }) => operation === 'health').length,
    ).toBeGreaterThan(2);
  });
}

async function statusAfter(seconds, { scanId }) {
  clock.advance(seconds);
  await untilSwept();
  return (await account.scan(scanId)).status;
}

async function staleJob() {
  const job = await account.runningJob({ runner: await account.newRunner({ concurrency: 1 }) });
  await job.send([found('Before')]);
  expect(await statusAfter(61, job)).toBe('stale');
  return job;
}

test('every batch renews the lease, an empty one too', async () => {
  const job = await account.runningJob();
  for (let round = 0; round < 3; round++) {
    expect(await statusAfter(45, job)).toBe('running');
    await job.send([]);
  }
});

describe('a stale scan', () => {
  test('frees its slot, and is not offered again', async () => {
    const { runner, target } = await staleJob();

    expect(await runner.claim()).toBeNull();
    const next = await account.newScan(target);
    expect((await runner.claim()).scanId).toBe(next.id);
  });

  test('runs on when its runner is back within the grace', async () => {
    const job = await staleJob();
    const { startedAt } = await account.scan(job.scanId);

    expect(await statusAfter(500, job)).toBe('stale');
    expect(await job.send([found('After')])).toMatchObject({ cancelRequested: false });
    expect(await account.scan(job.scanId)).toMatchObject({ status: 'running', startedAt });
  });

  test('completes if its runner comes back with the end', async () => {
    const job = await staleJob();
    await job.finish();
    await account.untilStatus(job.scanId, 'completed');
  });

  test('may upload but must stop, if its slot has gone to another', async () => {
    const job = await staleJob();
    await account.runningJob({ runner: job.runner });

    expect(await job.send([found('After')])).toMatchObject({ acknowledged: 3, cancelRequested: true });
    expect((await account.api.account.quota()).usage.concurrentJobs).toBe(1);
    await job.finish('cancelled');
    expect((await account.untilStatus(job.scanId, 'failed')).error).toContain('lost contact');
    expect(titlesOf(await account.scanFindings(job.scanId))).toEqual(['Before', 'After']);
  });

  test('fails after the grace, keeping what it found', async () => {
    const job = await staleJob();
    clock.advance(600);

    expect((await account.untilStatus(job.scanId, 'failed')).error).toContain('stopped reporting');
    expect(titlesOf(await account.targetFindings(job.target.id))).toEqual(['Before']);
    await expectRefusal(job.send([]), 409, 'lease_lost');
    await expectRefusal(job.finish(), 409, 'lease_lost');
  });
});

test('a job that was never started is offered again, three times in all, and old attempts are shut out', async () => {
  const first = await account.claimedJob();
  await first.send([{ type: 'status', status: 'provisioning' }]);
  expect(await statusAfter(61, first)).toBe('pending_runner');
  await expectRefusal(first.send([]), 409, 'lease_lost');

  const second = await first.runner.claim();
  expect(second).toMatchObject({ id: first.id, attempt: 2 });
  await expectRefusal(first.send([{ type: 'status', status: 'running' }]), 409, 'lease_lost');
  expect(await second.send([])).toMatchObject({ acknowledged: 1 });
  expect(await statusAfter(61, first)).toBe('pending_runner');

  expect((await first.runner.claim()).attempt).toBe(3);
  expect(await statusAfter(61, first)).toBe('failed');
});

test("a scan that only a dead runner could claim shuts out no other, and waits for the licence's slot", async () => {
  await account.setLicense({ concurrentJobLimit: 1 });
  const orphan = await account.claimedJob();
  expect(await statusAfter(61, orphan)).toBe('pending_runner');

  const other = await account.runningJob({
    target: await account.newTarget({ network: 'office' }),
    runner: await account.newRunner({ network: 'office' }),
  });
  expect(await orphan.runner.claim()).toBeNull();
  await other.finish();
  expect((await orphan.runner.claim()).scanId).toBe(orphan.scanId);
});

test('a scan that nobody claims fails after 24 hours', async () => {
  const { id: scanId } = await account.newScan(await account.newTarget(), { queue: true });

  expect(await statusAfter(23 * 3600, { scanId })).toBe('queued');
  expect(await statusAfter(3600, { scanId })).toBe('failed');
  expect((await account.scan(scanId)).error).toContain('24 hours');
});

test('a scan that runs past its time limit fails, however well it renews its lease', async () => {
  const job = await account.runningJob({ target: await account.newTarget({ rules: { maxMinutes: 1 } }) });
  for (let round = 0; round < 2; round++) {
    clock.advance(45);
    await job.send([]);
  }
  clock.advance(45);

  expect((await account.untilStatus(job.scanId, 'failed')).error).toContain('time limit');
  await expectRefusal(job.send([]), 409, 'lease_lost');
});

test('a cancelled scan settles even if its runner never answers', async () => {
  const job = await account.runningJob();
  await job.send([found('Kept')]);
  await account.api.scans.cancel({ id: job.scanId });
  clock.advance(61);

  await eventually(async () =>
    expect(titlesOf(await account.targetFindings(job.target.id))).toEqual(['Kept']),
  );
});

test('after an outage of the platform, a lease gets a whole period before it expires', async () => {
  const job = await account.runningJob();
  await platform.stopService('scan-orchestrator');
  clock.advance(300);
  await platform.startService('scan-orchestrator');
  await untilSwept();

  expect(await statusAfter(45, job)).toBe('running');
  expect(await statusAfter(16, job)).toBe('stale');
});

test("results still arrive after an outage that outlasts the job's token", async () => {
  const job = await account.runningJob();
  await platform.stopService('scan-orchestrator');
  clock.advance(12 * 3600);
  await platform.startService('scan-orchestrator');

  await job.send([found('Spooled')]);
  await job.finish();
  await eventually(async () => expect((await account.scan(job.scanId)).status).toBe('completed'));
  expect(titlesOf(await account.scanFindings(job.scanId))).toEqual(['Spooled']);
  await expectRefusal(job.finish(), 401, 'unauthorized');
});

test('no lease expires while the gateway is away', async () => {
  const job = await account.runningJob();
  await platform.stopService('gateway');
  await eventually(() =>
    expect(platform.logs.lines).toContainEqual(
      expect.objectContaining({ msg: expect.stringContaining('no lease expires') }),
    ),
  );
  clock.advance(300);
  await platform.startService('gateway');

  expect(await statusAfter(0, job)).toBe('running');
});
