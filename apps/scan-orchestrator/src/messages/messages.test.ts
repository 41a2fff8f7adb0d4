import { beforeAll, describe, expect, test } from '@jest/globals';
import { hints } from '@sortie/contracts';
import { eventually, publishToStream, readStream as readBus } from '@sortie/testing';
import { found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { nextJob } from '@sortie/harness/sortie-command';
import { allEvents, gistOf, openStream, readStream, said } from '@sortie/harness/streams';

const platform = usePlatform();
const own = useOneTarget(platform);
let replica;
beforeAll(async () => {
  replica = await platform.addReplica('gateway');
});

const STARTED = ['pending_runner', 'assigned', 'running'];
const timestamp = expect.stringMatching(/^\d{4}-.*Z$/);
const sql = (text, values) => platform.sql('scan-orchestrator', text, values);
const replay = ({ scanId }, options) => allEvents(own.account.api, scanId, options);
const resumed = ({ scanId }, id) =>
  own.account.http('GET', `/v1/scans/${scanId}/messages`, { headers: { 'last-event-id': id } });
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('both gateways show a scan as it runs, in the same order as a replay', async () => {
  const { id } = await own.account.newScan(own.target);
  const streams = [await readStream(own.account, id), await readStream(own.account, id, { origin: replica })];
  await streams[0].until('pending_runner');

  const job = await nextJob(own.runner);
  const forged = 'GET /\n\nevent: status_change\ndata: {}';
  await job.send([
    said('Looking', { tool: null }),
    { type: 'progress', percent: 12.5, agent: 'recon', agentStatus: 'running' },
    said(forged, { kind: 'tool_execution', tool: 'http' }),
    found('Weak', { agent: 'pentester', evidence: 'SECRET' }),
  ]);
  await streams[1].until('Weak');
  await job.finish();

  const events = await streams[0].ended;
  const [finding] = await own.account.scanFindings(id);
  expect(events.map(({ event, data }) => [event, data])).toEqual([
    ...STARTED.map((status) => ['status_change', { status, timestamp }]),
    ['agent_message', { agent: 'recon', type: 'thought', content: 'Looking', timestamp }],
    ['progress', { percent: 12.5, percentage: 12.5, agent: 'recon', agentStatus: 'running', timestamp }],
    ['agent_message', { agent: 'recon', type: 'tool_execution', content: forged, tool: 'http', timestamp }],
    ['finding', { id: finding.id, severity: 'medium', title: 'Weak', agent: 'pentester', timestamp }],
    ['progress', { percent: 100, percentage: 100, timestamp }],
    ['status_change', { status: 'completed', timestamp }],
  ]);
  expect(events.map((event) => event.id)).toEqual(numbered(9, (index) => String(index + 1)));
  expect([await streams[1].ended, await replay(job)]).toEqual([events, events]);
  expect(streams[0].response.headers).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
});

test('it resumes after any event, answers 204 after the last, and refuses any other id', async () => {
  const job = await own.scan([said('One'), found('Weak')]);
  const events = await replay(job);

  for (const [index, { id }] of events.entries())
    expect(await replay(job, { lastEventId: id })).toEqual(events.slice(index + 1));
  expect((await resumed(job, events.at(-1).id)).status).toBe(204);
  for (const id of ['abc', '-1', '1.5', '1, 2', '9'.repeat(30), String(events.length + 1)]) {
    expect(await resumed(job, id)).toMatchObject({
      status: 400,
      body: { code: 'malformed_request', details: [{ path: 'Last-Event-ID' }] },
    });
  }
});

describe('it closes after', () => {
  test('a failure, with the findings first', async () => {
    const job = await own.account.end(await own.start(), [found('Weak')], 'failed');
    expect(gistOf(await replay(job))).toEqual([...STARTED, 'Weak', 'failed']);
  });

  test('a failed preflight, and shows a later cancel to whoever asks again', async () => {
    const job = await own.account.claimedJob({ target: own.target, runner: own.runner });
    const stream = await readStream(own.account, job.scanId);
    await job.finish('preflight_failed');
    expect(gistOf(await stream.ended)).toEqual(['pending_runner', 'assigned', 'preflight_failed']);

    await own.account.api.scans.cancel({ id: job.scanId });
    expect(gistOf(await replay(job)).slice(-2)).toEqual(['preflight_failed', 'cancelled']);
  });

  test('a cancel, whatever the runner uploads later', async () => {
    const job = await own.start();
    const stream = await readStream(own.account, job.scanId);
    await own.account.api.scans.cancel({ id: job.scanId });
    const events = await stream.ended;
    await own.account.end(job, [said('Late'), found('Late')], 'cancelled');
    await platform.untilQuiet();

    expect(gistOf(events)).toEqual([...STARTED, 'cancelled']);
    expect(await replay(job)).toEqual(events);
  });

  test('a cancel in the queue', async () => {
    const { id } = await own.account.newScan(await own.account.newTarget({ network: 'far' }), {
      queue: true,
    });
    await own.account.api.scans.cancel({ id });
    expect(gistOf(await replay({ scanId: id }))).toEqual(['queued', 'cancelled']);
  });

  test('an import, of which it shows the worst 1,000 findings', async () => {
    const rows = numbered(1001, (index) => `Finding ${index},${index === 1000 ? 'critical' : 'low'}`);
    const { scan } = await own.import(['Title,Severity', ...rows].join('\n'));

    const shown = [...numbered(999, (index) => `Finding ${index}`), 'Finding 1000'];
    expect(gistOf(await replay({ scanId: scan.id }))).toEqual(['running', ...shown, 100, 'completed']);
  });
});

test('a finding is announced once, however often it is merged or its events are delivered', async () => {
  const job = await own.start();
  const stream = await readStream(own.account, job.scanId);
  await job.send([found('A'), found('A')]);
  await stream.until('"A"');
  await job.send([found('A', { severity: 'high' }), found('B')]);

  const published = await readBus(platform.servers.natsUrl, 'SORTIE_INTERNAL');
  const ofScan = published.filter(({ event }) => event.data.scanId === job.scanId);
  await publishToStream(platform.servers.natsUrl, [...ofScan, ...ofScan]);
  await own.account.end(job, [found('B'), found('C')]);
  await platform.untilQuiet();

  expect(gistOf(await replay(job))).toEqual([...STARTED, 'A', 'B', 'C', 100, 'completed']);
});

test('progress shows only when it changes, and logged crowds out nothing else', async () => {
  const job = await own.start();
  await sql(
    `INSERT INTO scan_messages (scan_id, position, type, data, created_at)
     SELECT $1, 3 + n, 'message', '{}', now() FROM generate_series(1, 9999) AS n`,
    [job.scanId],
  );
  const at = (percent, fields) => ({ type: 'progress', percent, ...fields });
  await job.send([at(0), at(10), at(10), at(10.5), at(5), at(10, { agent: 'a' })]);
  await job.send([at(10, { agent: 'a' }), at(3, { agent: 'a', agentStatus: 'completed' })]);
  await own.account.end(job, [said('Last'), said('Too many'), at(50), found('Weak')]);

  const gist = gistOf(await replay(job, { lastEventId: String(3 + 9999) }));
  expect(gist).toEqual([10, 10.5, 10.5, 'Last', 50, 'Weak', 100, 'completed']);
});

test('a credits account sees its own statuses, none twice, unless it asks for the current shape', async () => {
  const job = await own.account.claimedJob({ target: own.target, runner: own.runner });
  await job.send([{ type: 'status', status: 'provisioning' }]);
  await job.finish('preflight_failed');
  await sql(`UPDATE licenses SET plan = 'credits' WHERE account_id = $1`, [own.account.id]);

  const events = await (await readStream(own.account, job.scanId)).ended;
  const rest = await readStream(own.account, job.scanId, { headers: { 'last-event-id': events[1].id } });
  expect(gistOf(events)).toEqual(['queued', 'provisioning', 'failed']);
  expect(gistOf(await rest.ended)).toEqual(['failed']);
  expect(gistOf(await replay(job))).toEqual([
    'pending_runner',
    'assigned',
    'provisioning',
    'preflight_failed',
  ]);
});

test('a quiet stream gets heartbeats, and ends when its key is revoked or expires', async () => {
  const { id } = await own.account.newScan(own.target);
  const expiresAt = new Date(platform.clock.now().getTime() + 10_000).toISOString();
  const revoked = await own.account.api.apiKeys.create({ name: 'Revoked' });
  const expiring = await own.account.api.apiKeys.create({ name: 'Expiring', expiresAt });
  const streams = await Promise.all(
    [own.account.apiKey, revoked.token, expiring.token].map((apiKey) =>
      readStream({ platform, apiKey }, id, { origin: replica }),
    ),
  );

  await own.account.api.apiKeys.revoke({ id: revoked.apiKey.id });
  platform.clock.advance(15);
  await Promise.all([streams[0].until('\n: heartbeat\n\n'), streams[1].ended, streams[2].ended]);
  streams[0].close();

  expect(streams[1].text).toContain(': This API key is unknown or has been revoked.');
  expect(streams[2].text).toContain(': This API key has expired.');
});

test('a key has 50 streams at once, which hold no database connection', async () => {
  const { id } = await own.account.newScan(own.target);
  const streams = await Promise.all(numbered(50, () => readStream(own.account, id)));

  const refused = await own.account.http('GET', `/v1/scans/${id}/messages`);
  expect(refused).toMatchObject({ status: 429, body: { error: expect.stringContaining('50 open streams') } });
  expect(refused.headers.get('retry-after')).toBe('5');

  streams.pop().close();
  await eventually(async () =>
    expect((await own.account.http('HEAD', `/v1/scans/${id}/messages`)).status).toBe(200),
  );
  await own.account.api.scans.cancel({ id });
  for (const { ended } of streams) expect(gistOf(await ended)).toEqual(['pending_runner', 'cancelled']);
});

test('a reader that takes nothing is dropped, holds up no other, and can resume', async () => {
  const job = await own.start();
  // Twice what the kernel buffers, since each of these characters takes six in JSON.
  for (let batch = 0; batch < 2; batch++) await job.send(numbered(40, () => said('\u0001'.repeat(16_000))));
  await job.finish();

  const requestId = `slow-${job.scanId}`;
  const slow = await openStream(own.account, job.scanId, { headers: { 'x-request-id': requestId } });
  const events = await (await readStream(own.account, job.scanId)).ended;
  await eventually(() => {
    platform.clock.advance(2);
    expect(platform.logs.lines).toContainEqual(expect.objectContaining({ requestId, status: 200 }));
  });

  const taken = await slow.read().ended;
  const rest = await replay(job, { lastEventId: taken.at(-1)?.id });
  expect(slow.response.complete).toBe(false);
  expect(rest.length).toBeGreaterThan(10);
  expect([...taken, ...rest].map(({ id }) => id)).toEqual(events.map(({ id }) => id));
});

test('no event is lost to a restart of the orchestrator, or of the gateway', async () => {
  const job = await own.start();
  const events = [];
  const following = (async () => {
    for await (const event of own.account.api.messages.stream({ id: job.scanId }, { maxRetries: 5 }))
      events.push(event);
  })();
  const steady = await readStream(own.account, job.scanId, { origin: replica });
  const stopped = await readStream(own.account, job.scanId);
  await eventually(() => expect(events).toHaveLength(3));

  await platform.stopService('scan-orchestrator');
  // The other gateway is woken, and finds nobody to ask.
  await platform.sql('findings', `SELECT pg_notify('hints', $1)`, [hints.messagesAdded(job.scanId)]);
  await platform.stopService('gateway');
  await stopped.ended;
  await platform.startService('scan-orchestrator');
  await platform.startService('gateway');
  await own.account.end(job, [said('After')]);
  await following;

  expect(stopped.text).toContain(': The gateway is stopping.');
  expect(gistOf(events)).toEqual([...STARTED, 'After', 100, 'completed']);
  expect(await steady.ended).toEqual(events);
});

test("with a retention, old scans lose their engine's messages and still replay to their end", async () => {
  const routes = ['reached', 'skipped', 'written'].map((outcome) => ({
    type: 'route',
    method: 'POST',
    url: '/',
    outcome,
  }));
  const logged = [said('Looking'), { type: 'progress', percent: 40 }, found('Kept'), ...routes];
  const old = await own.account.completedJob(logged);
  await sql(
    `INSERT INTO scan_messages (scan_id, type, data, created_at) SELECT $1, 'message', '{}', now() FROM generate_series(1, 10001)`,
    [old.scanId],
  );
  await sql(`UPDATE scans SET completed_at = completed_at - interval '31 days' WHERE id = $1`, [old.scanId]);
  const recent = await own.account.completedJob(logged);
  const [oldBefore, recentBefore] = [await replay(old), await replay(recent)];

  // A start runs the maintenance jobs that Redis does not know of.
  await platform.stopService('scan-orchestrator');
  await platform.emptyRedis();
  await platform.startService('scan-orchestrator', { SVC_MESSAGE_RETENTION_DAYS: '30' });

  const kept = oldBefore.filter(({ event }) => event === 'status_change' || event === 'finding');
  expect(gistOf(kept)).toEqual([...STARTED, 'Kept', 'completed']);
  await eventually(async () =>
    expect(await sql('SELECT FROM scan_messages WHERE scan_id = $1', [old.scanId])).toHaveLength(kept.length),
  );
  expect([await replay(old), await replay(recent)]).toEqual([kept, recentBefore]);
  const countsOf = async ({ scanId: id }) => (await own.account.api.scans.listRoutes({ id })).counts;
  await eventually(async () => expect(await countsOf(old)).toEqual({ reached: 0, skipped: 0, written: 1 }));
  expect(await countsOf(recent)).toEqual({ reached: 1, skipped: 1, written: 1 });
  const deletedId = oldBefore.find(({ event }) => event === 'agent_message').id;
  expect(gistOf(await replay(old, { lastEventId: deletedId }))).toEqual(['Kept', 'completed']);
});
