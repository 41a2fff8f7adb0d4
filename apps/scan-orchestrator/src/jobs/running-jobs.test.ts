import { beforeEach, describe, expect, test } from '@jest/globals';
import { events } from '@sortie/contracts';
import { eventually, readStream } from '@sortie/testing';
import jwt from 'jsonwebtoken';
import { expectRefusal, race, refusalOf } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
let account;
beforeEach(async () => {
  account = await platform.newAccount();
});

async function scanEvents() {
  await platform.untilQuiet();
  const messages = await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS');
  return messages.filter(({ event }) => event.accountid === account.id && event.type.startsWith('scan.'));
}

test('a scan goes from assigned to completed, showing its progress on the way', async () => {
  const job = await account.claimedJob();
  await job.send([{ type: 'status', status: 'provisioning' }]);
  expect(await account.scan(job.scanId)).toMatchObject({ status: 'provisioning', startedAt: null });

  const warning = { code: 'thin_coverage', message: 'One page' };
  await job.send([{ type: 'status', status: 'running' }]);
  await job.send([
    { type: 'progress', percent: 40, agent: 'recon', agentStatus: 'completed' },
    { type: 'progress', percent: 10, agent: 'pentester' },
    { type: 'message', agent: 'recon', kind: 'thought', content: 'Looking', fieldOfANewerEngine: 1 },
    { type: 'warning', ...warning },
    { type: 'warning', ...warning },
    { type: 'coverage', rules: [{ ruleId: 'a' }], urls: ['https://a/1', 'https://a/2'], login: 'staff' },
    { type: 'coverage', rules: [{ ruleId: 'b' }], urls: ['https://a/2'] },
    found('One', { severity: 'high' }),
  ]);
  await eventually(async () =>
    expect(await account.scan(job.scanId)).toMatchObject({
      status: 'running',
      startedAt: expect.any(String),
      progress: 40,
      agents: { recon: { status: 'completed' }, pentester: { status: 'running' } },
      warnings: [warning],
      findingsCount: { high: 1 },
    }),
  );

  await job.finish();
  expect(await account.untilStatus(job.scanId, 'completed')).toMatchObject({
    completedAt: expect.any(String),
    progress: 100,
    urlsTested: 2,
    login: 'staff',
    error: null,
  });
  expect(await job.finish()).toEqual({ status: 'completed' });
});

test('its start and end are published as CloudEvents, with a summary and no evidence', async () => {
  const job = await account.completedJob([found('One', { evidence: 'SECRET EVIDENCE' })]);
  const published = await scanEvents();

  expect(published).toMatchObject([
    {
      subject: 'events.v1.scan.started',
      event: { specversion: '1.0', type: 'scan.started', source: '/sortie/scan-orchestrator' },
    },
    {
      subject: 'events.v1.scan.completed',
      event: { data: { scanId: job.scanId, findingsCount: { medium: 1 } } },
    },
  ]);
  expect(events.scanCompleted.data.parse(published[1].event.data).version).toBeGreaterThan(
    published[0].event.data.version,
  );
  expect(JSON.stringify(await readStream(platform.servers.natsUrl, 'SORTIE_INTERNAL'))).not.toContain(
    'SECRET',
  );
});

describe('a batch', () => {
  test('adds nothing when it is repeated, in a race or with other content', async () => {
    const job = await account.runningJob();
    const batch = [found('One'), { type: 'message', agent: 'a', kind: 'thought', content: 'Once' }];

    expect(await race(8, () => job.send(batch, 2))).toEqual({ ok: 8 });
    expect(await job.send([found('Smuggled')], 1)).toMatchObject({ acknowledged: 2, cancelRequested: false });
    await job.finish();
    await account.untilStatus(job.scanId, 'completed');

    expect(titlesOf(await account.scanFindings(job.scanId))).toEqual(['One']);
    const messages = `SELECT FROM scan_messages WHERE scan_id = $1 AND type = 'message'`;
    expect(await platform.sql('scan-orchestrator', messages, [job.scanId])).toHaveLength(1);
  });

  test('or a finish that leaves a gap is refused, with the sequence that is expected', async () => {
    const job = await account.runningJob();

    expect(await refusalOf(job.send([], 5))).toMatchObject({
      status: 409,
      code: 'sequence_gap',
      message: expect.stringContaining('expected 2'),
    });
    await expectRefusal(job.finish('completed', { lastSequence: 2 }), 409, 'sequence_gap', 'lastSequence');
    expect((await account.scan(job.scanId)).status).toBe('running');
  });

  test('that holds a result starts the scan, even if the runner never said so', async () => {
    const job = await account.claimedJob();
    await job.send([found('One')]);
    expect((await account.scan(job.scanId)).status).toBe('running');
  });

  test('is refused after the finish', async () => {
    const job = await account.completedJob([]);
    await expectRefusal(job.send([found('Late')]), 409, 'lease_lost');
    await expectRefusal(job.protocol.listKnownFindings({ id: job.id }), 409, 'lease_lost');
  });
});

describe('a job token', () => {
  test("works for no other job, even the same runner's", async () => {
    const first = await account.runningJob();
    const second = await account.runningJob({ runner: first.runner });
    const { id } = second;

    await expectRefusal(
      first.protocol.sendEvents({ id, sequence: 2, events: [found('Planted')] }),
      404,
      'not_found',
    );
    await expectRefusal(
      first.protocol.finishJob({ id, outcome: 'failed', lastSequence: 1 }),
      404,
      'not_found',
    );
    await expectRefusal(first.protocol.listKnownFindings({ id }), 404, 'not_found');
    expect([await first.send([], 1), await second.send([], 1)]).toMatchObject([
      { acknowledged: 1 },
      { acknowledged: 1 },
    ]);
  });

  test('is refused with another algorithm, another secret or no signature', async () => {
    const job = await account.runningJob();
    const claims = jwt.decode(job.token);

    for (const token of [
      jwt.sign(claims, platform.env.SVC_JOB_TOKEN_SECRET, { algorithm: 'HS512' }),
      jwt.sign(claims, 'another secret'),
      jwt.sign(claims, null, { algorithm: 'none' }),
    ]) {
      await expectRefusal(
        platform.client({ token }).runnerProtocol.listKnownFindings({ id: job.id }),
        401,
        'unauthorized',
      );
    }
  });

  test('expires after the time limit and the grace', async () => {
    const job = await account.completedJob([], {
      target: await account.newTarget({ rules: { maxMinutes: 2 } }),
    });

    platform.clock.advance(11 * 60);
    expect(await job.finish()).toEqual({ status: 'completed' });
    platform.clock.advance(60);
    await expectRefusal(job.finish(), 401, 'unauthorized');
  });
});

test('a failed preflight ends the scan with its reason', async () => {
  const job = await account.claimedJob();

  expect(await job.finish('preflight_failed', { error: 'Unreachable' })).toEqual({
    status: 'preflight_failed',
  });
  expect(await account.scan(job.scanId)).toMatchObject({ error: 'Unreachable', startedAt: null });
  expect(await scanEvents()).toMatchObject([
    { event: { type: 'scan.failed', data: { status: 'preflight_failed' } } },
  ]);
});

test('a failed scan keeps what it found', async () => {
  const job = await account.runningJob();
  await job.send([found('Before the crash')]);
  await job.finish('failed', { error: 'The engine crashed\0' });

  expect(await account.untilStatus(job.scanId, 'failed')).toMatchObject({
    error: 'The engine crashed\uFFFD',
  });
  expect(titlesOf(await account.targetFindings(job.target.id))).toEqual(['Before the crash']);
});

describe('cancelling', () => {
  const withJob = (step) => async () => {
    const job = await account.claimedJob();
    await step(job);
    return job.scanId;
  };
  const reach = {
    queued: async () => (await account.newScan(await account.newTarget(), { queue: true })).id,
    pending_runner: async () =>
      (await account.newRunner()) && (await account.newScan(await account.newTarget())).id,
    assigned: withJob(() => undefined),
    provisioning: withJob((job) => job.send([{ type: 'status', status: 'provisioning' }])),
    preflight_failed: withJob((job) => job.finish('preflight_failed')),
    running: async () => (await account.runningJob()).scanId,
    stale: withJob(async (job) => {
      await job.send([{ type: 'status', status: 'running' }]);
      platform.clock.advance(61);
    }),
  };

  test.each(Object.keys(reach))('works from %s, once, and frees the slot', async (status) => {
    const id = await reach[status]();
    await account.untilStatus(id, status);

    expect(await account.api.scans.cancel({ id })).toEqual({
      scan: { id, status: 'cancelled', completedAt: expect.any(String) },
      refunded: false,
    });
    await expectRefusal(account.api.scans.cancel({ id }), 409, 'scan_already_ended');
    expect((await account.api.account.quota()).usage).toMatchObject({ concurrentJobs: 0, queuedScans: 0 });
    expect((await scanEvents()).at(-1).event.type).toBe('scan.cancelled');
  });

  test('tells the runner, and keeps what it still uploads', async () => {
    const job = await account.runningJob();
    await account.api.scans.cancel({ id: job.scanId });

    expect((await job.runner.heartbeat()).cancelJobIds).toEqual([job.id]);
    expect(await job.send([found('In flight')])).toMatchObject({ acknowledged: 2, cancelRequested: true });
    expect(await job.finish('completed')).toEqual({ status: 'cancelled' });
    expect((await job.runner.heartbeat()).cancelJobIds).toEqual([]);
    await eventually(async () =>
      expect(titlesOf(await account.targetFindings(job.target.id))).toEqual(['In flight']),
    );
  });

  test('and finishing cannot both win', async () => {
    for (let round = 0; round < 6; round++) {
      const job = await account.runningJob();
      const finishing = job.finish();
      const tally = await race(1, () => account.api.scans.cancel({ id: job.scanId }));
      await finishing;
      await account.untilStatus(job.scanId, tally.ok ? 'cancelled' : 'completed');
    }
  });
});

test('a scan lists its routes, masked, with totals that no filter changes', async () => {
  const route = (path, more) => ({
    type: 'route',
    method: 'GET',
    url: `https://a${path}`,
    outcome: 'reached',
    ...more,
  });
  const { scanId: id } = await account.completedJob([
    route('/teas?token=hunter2hunter2', { source: 'link', login: '', status: 200 }),
    route('/notes', { method: 'POST', outcome: 'written', login: 'staff', detail: 'A marker in text.' }),
    route('/a_b', { outcome: 'skipped' }),
    route('/axb', { outcome: 'skipped' }),
  ]);
  const list = (filters) => account.api.scans.listRoutes({ id, ...filters });
  const counts = { reached: 1, skipped: 2, written: 1 };

  expect(await list({ q: 'TEAS' })).toMatchObject({
    routes: [{ url: expect.not.stringContaining('hunter2'), source: 'link', login: null, status: 200 }],
    counts,
  });
  expect(await list({ outcome: 'written' })).toMatchObject({
    routes: [{ method: 'POST', login: 'staff', detail: 'A marker in text.' }],
    total: 1,
    counts,
  });
  expect((await list({ q: 'a_b' })).routes).toMatchObject([{ url: 'https://a/a_b' }]);
});
