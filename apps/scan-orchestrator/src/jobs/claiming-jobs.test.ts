import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { IMAGE_DIGEST, usePlatform } from '@sortie/harness/platform';

const platform = usePlatform({ SVC_LOG_LEVEL: 'debug' });
beforeAll(() => platform.addReplica('scan-orchestrator'));

let account, target;
beforeEach(async () => {
  account = await platform.newAccount();
  target = await account.newTarget();
});

/** Scans of one origin would take turns. */
const scanNewTarget = async (fields) => account.newScan(await account.newTarget(), fields);

const untilLogged = (fields) =>
  eventually(() => expect(platform.logs.lines).toContainEqual(expect.objectContaining(fields)));
const untilWaiting = () => untilLogged({ operation: 'runnerProtocol.claimJob' });

test('a claim hands over the job, and assigns the scan', async () => {
  const runner = await account.newRunner();
  const { scan, runnerJob } = await account.api.scans.create({ targetId: target.id, modelPreset: 'high' });

  expect((await runner.protocol.claimJob()).job).toEqual({
    id: runnerJob.id,
    scanId: scan.id,
    attempt: 1,
    target: {
      id: target.id,
      domain: target.domain,
      scanUrl: target.scanUrl,
      visibility: 'public',
      network: 'default',
    },
    engine: 'default',
    imageRef: runnerJob.imageRef,
    imageDigest: IMAGE_DIGEST,
    modelPreset: 'high',
    rules: { maxMinutes: 60 },
    isRetest: false,
  });
  expect(await account.scan(scan.id)).toMatchObject({
    status: 'assigned',
    runnerId: runner.id,
    startedAt: null,
  });
  const again = await platform.http('POST', '/v1/runner/jobs/claim', {
    headers: { authorization: `Bearer ${runner.token}` },
  });
  expect(again).toMatchObject({ status: 204, body: '' });
});

test.each([1, 7])('20 racing runners claim each of %i jobs once', async (jobCount) => {
  const runners = await Promise.all(Array.from({ length: 20 }, () => account.newRunner()));
  const scans = await Promise.all(Array.from({ length: jobCount }, () => scanNewTarget()));

  const jobs = (await Promise.all(runners.map((runner) => runner.claim()))).filter(Boolean);
  expect(jobs.map(({ scanId }) => scanId).sort()).toEqual(scans.map(({ id }) => id).sort());
});

test("a runner's own racing claims stay within its concurrency", async () => {
  const runner = await account.newRunner({ concurrency: 2 });
  await account.newRunner({ concurrency: 10 });
  for (let count = 0; count < 6; count++) await scanNewTarget();

  const jobs = await Promise.all(Array.from({ length: 6 }, () => runner.claim()));
  expect(jobs.filter(Boolean)).toHaveLength(2);
});

test('runners in different networks, and of different accounts, get only their own jobs', async () => {
  const [office, cloud] = [
    await account.newRunner({ network: 'office' }),
    await account.newRunner({ network: 'cloud' }),
  ];
  const outsider = await (await platform.newAccount()).newRunner({ network: 'office' });
  const scanIn = async (network) => account.newScan(await account.newTarget({ domain: '10.0.0.5', network }));

  const inOffice = await scanIn('office');
  expect([await cloud.claim(), await outsider.claim()]).toEqual([null, null]);
  const inCloud = await scanIn('cloud');
  expect([(await cloud.claim()).scanId, (await office.claim()).scanId]).toEqual([inCloud.id, inOffice.id]);
});

test('a scan that asks for a runner goes to no other, and ahead of older ones that any could take', async () => {
  const [chosen, other] = [await account.newRunner(), await account.newRunner()];
  const anyones = await scanNewTarget();
  const [first, second] = [
    await scanNewTarget({ runnerId: chosen.id }),
    await scanNewTarget({ runnerId: chosen.id }),
  ];

  expect((await chosen.claim()).scanId).toBe(first.id);
  expect((await other.claim()).scanId).toBe(anyones.id);
  expect(await other.claim()).toBeNull();
  expect((await chosen.claim()).scanId).toBe(second.id);
});

test('a repeated claim id gets the same job', async () => {
  const runner = await account.newRunner();
  await scanNewTarget();
  await scanNewTarget();

  const [first, repeat] = await Promise.all([runner.claim({ claimId: 'a' }), runner.claim({ claimId: 'a' })]);
  expect(repeat).toMatchObject({ id: first.id, attempt: 1 });
  expect((await runner.claim({ claimId: 'b' })).id).not.toBe(first.id);
});

test('a waiting claim gets a job that is created later, and holds no transaction meanwhile', async () => {
  const runner = await account.newRunner();
  const waiting = runner.claim({ wait: 50 });
  await untilWaiting();

  await eventually(async () => {
    const sql =
      'SELECT FROM pg_stat_activity WHERE datname = current_database() AND xact_start IS NOT NULL AND pid <> pg_backend_pid()';
    expect(await platform.sql('scan-orchestrator', sql)).toEqual([]);
  });
  const scan = await account.newScan(target);
  expect((await waiting).scanId).toBe(scan.id);
});

describe('among waiting claims', () => {
  /** Each is waiting before the next asks. */
  async function lineUp(runners) {
    const claims = [];
    for (const runner of runners) {
      platform.logs.lines.splice(0);
      claims.push(runner.claim({ wait: 50 }));
      await untilWaiting();
    }
    return claims;
  }

  test('a scan reaches the runner that it asks for, and the next goes to the longest waiting', async () => {
    const runners = [await account.newRunner(), await account.newRunner(), await account.newRunner()];
    const [first, second, last] = await lineUp(runners);

    const pinned = await account.newScan(target, { runnerId: runners[2].id });
    expect((await last).scanId).toBe(pinned.id);
    for (const claim of [first, second]) {
      const scan = await scanNewTarget();
      expect((await claim).scanId).toBe(scan.id);
    }
  });

  test('a repeat of a claim gets the job that the first wins, and each attempt has its own request id', async () => {
    const [runner, claimId] = [await account.newRunner(), randomUUID()];
    const claims = [];
    for (const requestId of ['first', 'repeat']) {
      claims.push(
        platform.http('POST', '/v1/runner/jobs/claim?wait=50', {
          body: { claimId },
          headers: { authorization: `Bearer ${runner.token}`, 'x-request-id': requestId },
        }),
      );
      await untilLogged({ operation: 'runnerProtocol.claimJob', requestId });
    }
    platform.logs.lines.splice(0);

    const scan = await account.newScan(target);
    expect((await Promise.all(claims)).map(({ body }) => body.job.scanId)).toEqual([scan.id, scan.id]);
    const attempts = platform.logs.lines.filter(({ operation }) => operation === 'runnerProtocol.claimJob');
    expect(attempts.map(({ requestId }) => requestId)).toEqual(['first', 'repeat']);
  });

  test('a runner that is full is passed over, and one that is revoked is refused', async () => {
    const [full, free] = [await account.newRunner({ concurrency: 1 }), await account.newRunner()];
    await account.claimedJob({ target, runner: full });
    const [passedOver, served] = await lineUp([full, free]);

    const scan = await scanNewTarget();
    expect((await served).scanId).toBe(scan.id);
    await Promise.all([
      expect(passedOver).rejects.toMatchObject({ status: 401 }),
      account.api.runners.revoke({ id: full.id }),
    ]);
  });
});

test('a wait that finds nothing ends empty, and shows to its end that the runner is there', async () => {
  const runner = await account.newRunner();
  const began = platform.clock.now().getTime();
  expect(await runner.claim({ wait: 1 })).toBeNull();
  const { lastHeartbeatAt } = (await account.api.runners.get({ id: runner.id })).runner;
  expect(Date.parse(lastHeartbeatAt)).toBeGreaterThan(began + 900);
});

test('no job is claimed for a runner that hung up while waiting', async () => {
  const [gone, present] = [await account.newRunner(), await account.newRunner()];
  const hangUp = new AbortController();
  const waiting = gone.claim({ wait: 50 }, { signal: hangUp.signal });
  await untilWaiting();
  hangUp.abort();
  await expect(waiting).rejects.toThrow();
  await untilLogged({ path: '/api/v1/runner/jobs/claim' });

  const scan = await account.newScan(target);
  expect((await present.claim()).scanId).toBe(scan.id);
});

test('a gateway that is stopping answers its waiting claims', async () => {
  const waiting = (await account.newRunner()).claim({ wait: 55 });
  await untilWaiting();

  await platform.stopService('gateway');
  expect(await waiting).toBeNull();
  await platform.startService('gateway');
});

test('a claim waits for a scan that is locked for a moment, rather than miss it', async () => {
  const own = await platform.newAccount();
  const runner = await own.newRunner();
  const { id } = await own.newScan(await own.newTarget());
  const release = await platform.holdLock(
    'scan-orchestrator',
    `SELECT FROM scans WHERE id = '${id}' FOR NO KEY UPDATE`,
  );

  const claimed = runner.claim();
  const waiters = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%pending_runner%'`;
  await eventually(async () => expect(await platform.sql('scan-orchestrator', waiters)).toHaveLength(1));
  await release();

  expect(await claimed).toMatchObject({ scanId: id });
});
