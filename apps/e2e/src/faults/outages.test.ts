import { once } from 'node:events';
import { connect } from 'node:net';
import { beforeEach, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { eventually, readStream } from '@sortie/testing';
import { expectRefusal, race, refusalOf } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';

const { platform, add, untilSent } = useNotifications(() => ({}), SERVICE_NAMES);
let account;
beforeEach(async () => {
  await eventually(async () => expect((await platform.http('GET', '/readyz')).status).toBe(200));
  account = await platform.newAccount();
});

const UNAVAILABLE = { status: 503, code: 'service_unavailable', retryAfterSeconds: 2 };

test('without the findings service, only its own routes fail, and a finished scan waits to settle', async () => {
  const job = await account.runningJob();
  await platform.stopService('findings');

  expect(await refusalOf(account.targetFindings(job.target.id))).toMatchObject(UNAVAILABLE);
  expect(await platform.http('GET', '/readyz')).toMatchObject({
    status: 503,
    body: { details: [{ path: 'findings' }] },
  });
  await job.send([found('While away')]);
  expect(await job.finish()).toEqual({ status: 'running' });
  expect((await account.api.account.quota()).usage.concurrentJobs).toBe(0);
  await expectRefusal(account.api.scans.cancel({ id: job.scanId }), 409, 'scan_already_ended');

  await platform.startService('findings');
  await account.untilStatus(job.scanId, 'completed');
  expect(titlesOf(await account.targetFindings(job.target.id))).toEqual(['While away']);
});

test('with notifier, reporting and compliance down, scans still complete, and all three catch up afterwards', async () => {
  const followers = ['notifier', 'reporting', 'compliance'];
  const hook = await add.webhook(account, {
    enabledEvents: ['scan.completed', 'finding.new', 'report.ready'],
  });
  for (const name of followers) await platform.stopService(name);

  const { target, scanId } = await account.completedJob([found('One')]);
  const scanIds = [scanId, (await account.completedJob([found('Two')], { target })).scanId];
  expect(titlesOf(await account.targetFindings(target.id)).sort()).toEqual(['One', 'Two']);
  expect([(await account.scan(scanId)).reportReady, hook.events]).toEqual([false, []]);

  for (const name of followers) await platform.startService(name);
  await untilSent(account);

  // These come first, because reading a report or a history would itself make its service catch up.
  expect(hook.events.map(({ type, data }) => `${type} ${data.title ?? data.scanId}`).sort()).toEqual([
    'finding.new One',
    'finding.new Two',
    ...scanIds.map((id) => `report.ready ${id}`),
    ...scanIds.map((id) => `scan.completed ${id}`),
  ]);
  expect(await platform.sql('compliance', 'SELECT FROM scans WHERE id = ANY ($1)', [scanIds])).toHaveLength(
    2,
  );

  const targetId = target.id;
  const [{ id: reportId }] = (await account.api.reports.list({ targetId })).reports;
  const { snapshots } = await account.api.reports.listSnapshots({ targetId, reportId });
  const history = await account.api.compliance.getHistory({ targetId });
  expect(snapshots.map((snapshot) => snapshot.scanId)).toEqual(scanIds.toReversed());
  expect(history.snapshots.map((point) => point.scanId)).toEqual(scanIds);
});

test('without the orchestrator, findings and keys still work, and a refused change is not audited', async () => {
  const job = await account.completedJob([found('One')]);
  const { total } = await account.api.account.auditLog();
  await platform.stopService('scan-orchestrator');

  expect(await refusalOf(account.newTarget())).toMatchObject(UNAVAILABLE);
  expect(titlesOf(await account.scanFindings(job.scanId))).toEqual(['One']);
  expect((await account.api.account.auditLog()).total).toBe(total);
  await platform.startService('scan-orchestrator');
});

test('a gateway stops cleanly although a client holds a connection that it has not used', async () => {
  const { port } = new URL(platform.origin);
  const unused = connect(Number(port), '127.0.0.1').on('error', () => undefined);
  await once(unused, 'connect');
  await account.api.targets.list();

  await platform.stopService('gateway');
  expect(platform.logs.lines.filter(({ msg }) => /Could not stop/.test(msg))).toEqual([]);
  await platform.startService('gateway');
});

test('without Redis, each gateway limits in memory', async () => {
  const limited = await platform.newAccount({ rateLimitPerMinute: 5 });
  await platform.servers.halt('redis', { wipe: true });

  expect(await race(8, () => limited.api.targets.list())).toEqual({ ok: 5, rate_limited: 3 });
  await account.completedJob([found('One')]);
  await platform.servers.resume('redis');
});

test('without PostgreSQL, requests get a 503, and a scan goes on afterwards', async () => {
  const job = await account.runningJob();
  await platform.servers.halt('postgres');

  for (const call of [
    () => account.api.targets.list(),
    () => account.newTarget(),
    () => account.targetFindings(job.target.id),
    () => job.send([found('One')]),
  ]) {
    expect(await refusalOf(call())).toMatchObject(UNAVAILABLE);
  }

  await platform.servers.resume('postgres');
  await job.send([found('One')]);
  await job.finish();
  expect((await account.untilStatus(job.scanId, 'completed')).findingsCount.medium).toBe(1);
});

test('a NATS that has lost its store gets every event again, and nothing acknowledged is lost', async () => {
  const job = await account.runningJob();
  await platform.stopService('findings');
  await job.send([found('Acknowledged')]);
  await job.finish();

  await platform.servers.halt('nats', { wipe: true });
  await eventually(async () =>
    expect(await refusalOf(account.api.targets.list())).toMatchObject(UNAVAILABLE),
  );
  await platform.servers.resume('nats');
  await platform.startService('findings');

  await account.untilStatus(job.scanId, 'completed');
  expect(titlesOf(await account.targetFindings(job.target.id))).toEqual(['Acknowledged']);
  await platform.untilQuiet();
  const published = await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS');
  expect(
    published
      .filter(({ event }) => event.accountid === account.id)
      .map(({ event }) => event.type)
      .sort(),
  ).toEqual(['finding.new', 'report.ready', 'scan.completed', 'scan.started']);
});
