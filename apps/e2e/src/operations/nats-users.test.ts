import { beforeAll, describe, expect, test } from '@jest/globals';
import { MEBIBYTE, SERVICE_NAMES } from '@sortie/contracts';
import { eventually, readStream, tapBus, withConnection } from '@sortie/testing';
import { expectRefusal, untilAnswered } from '@sortie/harness/client';
import { useDeployedNats, useExampleConsumer } from './support/deployed-bus.js';
import { found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';

// All seven services, each as its own user of infra/nats/nats.conf, and a consumer from outside.

const STREAM = 'SORTIE_EVENTS';

const { nats, platform, add } = useDeployedNats((settings) =>
  useNotifications(() => settings, SERVICE_NAMES),
);
const startExample = useExampleConsumer(nats);

let account;
beforeAll(async () => (account = await platform.newAccount()));

const scan = () => account.completedJob([found('Open redirect', { severity: 'high' })]);
const as = (user, work) =>
  withConnection(nats.urlOf(user), async (connection) =>
    work(await connection.jetstreamManager(), connection),
  );

describe('the services', () => {
  test('take a scheduled scan to a delivery, a report and a posture', async () => {
    const { api } = account;
    const [target, runner] = [await account.newTarget(), await account.newRunner()];
    const targetId = target.id;
    const enabledEvents = ['schedule.triggered', 'finding.high', 'scan.completed', 'report.ready'];
    const receiver = await add.webhook(account, { enabledEvents, targetIds: [targetId] });
    const { schedule } = await api.schedules.create({ targetId, frequency: 'daily', hour: 2 });

    platform.clock.advance((new Date(schedule.nextRunAt) - platform.clock.now()) / 1000);
    await runner.heartbeat();
    const job = await eventually(
      async () => (await runner.claim()) ?? Promise.reject(new Error('No job yet')),
    );
    await job.send([{ type: 'status', status: 'running' }]);
    await account.end(job, [found('XSS', { severity: 'high', cweId: 'CWE-79' })]);

    await eventually(() =>
      expect(receiver.events.map(({ type }) => type).sort()).toEqual(enabledEvents.toSorted()),
    );
    expect((await api.reports.list({ targetId })).reports).toHaveLength(1);
    const { exportId } = await api.compliance.createExport({
      targetId,
      format: 'csv',
      frameworkId: 'owasp-top10',
    });
    expect(await (await api.compliance.downloadExport({ targetId, exportId })).text()).toContain('failing');
    expect(await platform.admin.listParked()).toMatchObject({ total: 0, unavailable: [] });
  });

  test('pass an import and an export as files, and a large reply by reference', async () => {
    const target = await account.newTarget();
    const rows = Array.from({ length: 40 }, (_, n) => `Finding ${n},low,${'long '.repeat(6000)}`);
    const imported = await account.import(target, ['Title,Severity,Description', ...rows].join('\n'));

    expect(JSON.stringify(await account.scanFindings(imported.scan.id)).length).toBeGreaterThan(MEBIBYTE);
    const exported = await account.api.exports.ofTarget({ targetId: target.id, format: 'csv' });
    expect(exported.size).toBeGreaterThan(MEBIBYTE);
  });

  test('refuse a revoked key on every gateway', async () => {
    const { apiKey, token } = await account.api.apiKeys.create({ name: 'Brief' });
    const other = platform.client({ baseUrl: await platform.addReplica('gateway'), apiKey: token });
    await other.targets.list();

    await account.api.apiKeys.revoke({ id: apiKey.id });
    await eventually(() => expectRefusal(other.targets.list(), 401, 'unauthorized'));
    await platform.stopReplicas();
  });
});

describe('the read-only user', () => {
  const SERVICES_OWN = 'notifier_scan_completed';
  const servicesOwn = () => as('admin', ({ consumers }) => consumers.info(STREAM, SERVICES_OWN));

  test("sees only the public stream, and none of the services' consumers", () =>
    as('consumer', async ({ streams, consumers }) => {
      expect(await streams.names().next()).toEqual([STREAM]);
      expect(await consumers.list(STREAM).next()).toEqual([]);
      for (const stream of ['SORTIE_INTERNAL', 'OBJ_sortie-files', 'OBJ_sortie-payloads'])
        await expect(consumers.add(stream, { ack_policy: 'none' })).rejects.toThrow('stream not found');
      await expect(consumers.delete(STREAM, SERVICES_OWN)).rejects.toThrow('consumer not found');
    }));

  test("changes nothing of a service's consumer by using its name", async () => {
    const { created, config } = await servicesOwn();
    await as('consumer', async ({ consumers }, connection) => {
      await consumers.add(STREAM, { durable_name: SERVICES_OWN, ack_policy: 'all' });
      const message = await (await connection.jetstream().consumers.get(STREAM, SERVICES_OWN)).next();
      expect(message.seq).toBe(1);
      await message.ackAck();
      await consumers.delete(STREAM, SERVICES_OWN);
    });
    expect(await servicesOwn()).toMatchObject({ created, config });
  });

  test('reaches neither a service nor a stream through a deliver or reply subject', async () => {
    const subjects = [
      'rpc.v1.findings.forged',
      'events.v1.forged',
      '_INBOX.gateway.forged',
      ...['$JS.API', 'feed.api', 'platform.api'].flatMap((api) =>
        [`STREAM.PURGE.${STREAM}`, `STREAM.DELETE.${STREAM}`, `CONSUMER.CREATE.${STREAM}`].map(
          (call) => `${api}.${call}`,
        ),
      ),
    ];
    const streamsOf = (user) =>
      as(user, async ({ streams }) => {
        const { created, state } = await streams.info(STREAM);
        return { created, first: state.first_seq };
      });
    const before = [await streamsOf('admin'), await streamsOf('consumer')];
    const tap = await tapBus(nats.urlOf('admin'));

    await as('consumer', async ({ consumers }, connection) => {
      await consumers.add(STREAM, { durable_name: 'forged', ack_policy: 'none' });
      for (const [index, subject] of subjects.entries()) {
        const name = `forged-${index}`;
        // Without bodies, since a request to delete a stream is empty.
        await consumers.add(STREAM, {
          durable_name: name,
          ack_policy: 'none',
          deliver_subject: subject,
          headers_only: true,
        });
        connection.publish(`$JS.API.CONSUMER.INFO.${STREAM}.${name}`, '', { reply: subject });
        connection.publish(`$JS.API.CONSUMER.MSG.NEXT.${STREAM}.forged`, '{"no_wait":true}', {
          reply: subject,
        });
      }
      for (const { name } of await consumers.list(STREAM).next()) await consumers.delete(STREAM, name);
    });

    expect((await tap.stop()).filter((line) => /forged|STREAM\.(PURGE|DELETE)\.SORTIE/.test(line))).toEqual(
      [],
    );
    expect([await streamsOf('admin'), await streamsOf('consumer')]).toEqual(before);
    expect((await readStream(nats.urlOf('admin'), STREAM)).map(({ subject }) => subject)).not.toContain(
      'events.v1.forged',
    );
  });
});

describe('the example consumer', () => {
  const idsOf = (events) => events.map(({ id }) => id);

  test('keeps every event, and goes on from where it was after a restart', async () => {
    const first = startExample('restarted');
    await first.untilCaughtUp(await scan());
    expect(await first.stop()).toBe(0);

    const missed = await scan();
    const second = startExample('restarted');
    const events = await second.untilCaughtUp(missed);
    await second.stop();

    expect([...first.handled(), ...second.handled()]).toEqual(expect.arrayContaining(idsOf(events)));
    const { delivered } = await as('consumer', ({ consumers }) => consumers.info(STREAM, 'restarted'));
    // Beginning again would have taken a second delivery of each.
    expect(delivered.consumer_seq).toBeLessThan(delivered.stream_seq + first.handled().length);
  });

  test('carries on after NATS has lost its store, and handles none of the repeats', async () => {
    const consumer = startExample('wiped');
    const before = await consumer.untilCaughtUp(await scan());

    await nats.halt({ wipe: true });
    await nats.resume();
    await eventually(async () => {
      const again = await readStream(nats.urlOf('admin'), STREAM);
      expect(again.map(({ event }) => event)).toEqual(expect.arrayContaining(before));
    });
    await consumer.untilCaughtUp(await untilAnswered(scan));
    await consumer.stop();

    expect(consumer.handled()).toEqual([...new Set(consumer.handled())]);
  });
});
