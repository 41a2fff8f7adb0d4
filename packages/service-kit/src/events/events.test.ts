import { beforeEach, expect, test } from '@jest/globals';
import { eventually, publishToStream } from '@sortie/testing';
import { Redis } from 'ioredis';
import { z } from 'zod';
import { runMaintenance } from '../maintenance.js';
import { DAY } from '../clock.js';
import { unavailable } from '../errors.js';
import { currentRequestId, withRequestId } from '../request-id.js';
import { transact, useServices } from '../test-support/services.js';
import { consumeEvents } from './consume.js';

const rig = useServices();
const ACCOUNT_ID = '01900000-0000-7000-8000-000000000000';
const RETRIES = { attempts: 3, firstDelayMs: 10 };

let event, handled;
let testCount = 0;
beforeEach(() => {
  event = { type: `test.happened${++testCount}`, audience: 'internal', data: z.object({ n: z.number() }) };
  handled = [];
});

const record = async ({ data }) => void handled.push(data.n);
const consuming = (handle = record) =>
  rig.start((runtime) => consumeEvents(runtime, [{ event, handle }], RETRIES));
const emit = (runtime, numbers, ending) =>
  transact(
    runtime,
    (tx) =>
      runtime.outbox.add(
        tx,
        ACCOUNT_ID,
        event,
        numbers.map((n) => ({ n })),
      ),
    ending,
  );
const untilHandled = (numbers) =>
  eventually(() => expect(handled.toSorted((a, b) => a - b)).toEqual(numbers));
const rowsOf = async ({ pool }, sql) => (await pool.query(sql)).rows;
/** A maintenance job runs at once only where Redis has no schedule for it. */
async function runMaintenanceAfresh(service) {
  const redis = new Redis(rig.servers.redisUrl);
  await redis.flushall().finally(() => redis.disconnect());
  await runMaintenance(service);
}

test('an event is delivered if its transaction commits, under the request id that caused it', async () => {
  const service = await consuming(async ({ data }) => void handled.push([data.n, currentRequestId()]));

  await emit(service, [1], 'ROLLBACK');
  await withRequestId('r-1', () => emit(service, [2]));
  await untilHandled([[2, 'r-1']]);
});

test('two replicas relay and handle each of many events once', async () => {
  const [service] = [await consuming(), await consuming()];
  const numbers = Array.from({ length: 1200 }, (_, n) => n);

  await emit(service, numbers);
  await untilHandled(numbers);
});

test('an internal event is relayed ahead of a burst of public ones', async () => {
  const service = await consuming();
  const burst = Array.from({ length: 600 }, (_, n) => ({ n }));
  await transact(service, async (tx) => {
    await service.outbox.add(tx, ACCOUNT_ID, { type: 'test.burst', audience: 'public' }, burst);
    await service.outbox.add(tx, ACCOUNT_ID, event, [{ n: 1 }]);
  });

  // The rows of one batch were last written by one transaction.
  const batches = `
    SELECT bool_or(subject LIKE 'internal.%') AS "hasIt" FROM kit.outbox WHERE relayed_at IS NOT NULL
    GROUP BY xmin::text::bigint ORDER BY xmin::text::bigint`;
  await eventually(async () =>
    expect(await rowsOf(service, batches)).toEqual([{ hasIt: true }, { hasIt: false }]),
  );
});

test('a consumer that is new gets what came before it', async () => {
  await emit(await rig.start(), [1]);
  await consuming();
  await untilHandled([1]);
});

test('an event that is committed while NATS is away is delivered when it is back', async () => {
  const service = await consuming();
  await rig.servers.halt('nats');
  await emit(service, [1]);
  await rig.servers.resume('nats');

  await untilHandled([1]);
});

test('a message that keeps failing is parked, blocks nothing, and is replayed by the hourly maintenance job', async () => {
  let isFixed = false;
  const service = await consuming(async (received) => {
    if (received.data.n === 1 && !isFixed) throw new Error('A bug');
    await record(received);
  });
  await emit(service, [1, 2]);
  await publishToStream(rig.servers.natsUrl, [
    { subject: `internal.event.${event.type}`, event: 'Not an envelope' },
  ]);

  await untilHandled([2]);
  await eventually(async () =>
    expect(await rowsOf(service, 'SELECT FROM kit.parked_messages')).toHaveLength(2),
  );
  expect(await rowsOf(service, 'SELECT error FROM kit.parked_messages')).toContainEqual({ error: 'A bug' });

  isFixed = true;
  await runMaintenanceAfresh(service);
  await eventually(async () =>
    expect(await rowsOf(service, 'SELECT FROM kit.parked_messages')).toHaveLength(1),
  );
  expect(handled).toEqual([2, 1]);
});

test("an outage uses up none of a message's attempts", async () => {
  const failures = [
    unavailable('NATS'),
    unavailable('NATS'),
    new Error('A deadlock'),
    new Error('A deadlock'),
  ];
  const service = await consuming(async (received) => {
    if (failures.length > 0) throw failures.shift();
    await record(received);
  });

  await emit(service, [1]);
  await untilHandled([1]);
});

test('an event is published again if the stream has lost it and given its number to another', async () => {
  const service = await consuming();
  await emit(service, [1]);
  await untilHandled([1]);
  await service.stop();

  // What a power cut leaves: the outbox holds a receipt, and the stream another service's event at that number.
  const other = await rig.start(undefined, { SVC_DATABASE_URL: `${rig.servers.databaseUrl}_other` });
  await emit(other, [2]);
  const relayed = 'SELECT stream_sequence AS sequence FROM kit.outbox WHERE relayed_at IS NOT NULL';
  await eventually(async () => expect(await rowsOf(other, relayed)).toHaveLength(1));
  const [{ sequence }] = await rowsOf(other, relayed);
  await (
    await rig.start()
  ).pool.query(
    `INSERT INTO kit.outbox (subject, envelope, relayed_at, stream_name, stream_epoch, stream_sequence)
     SELECT subject, envelope || '{"id": "lost", "data": {"n": 3}}', relayed_at, stream_name, stream_epoch, $1 FROM kit.outbox`,
    [sequence],
  );

  await consuming();
  await untilHandled([1, 2, 3]);
});

test('a store that is wiped while the relay is still checking on the last outage is noticed', async () => {
  const service = await consuming();
  await emit(service, [1]);
  await eventually(async () =>
    expect(await rowsOf(service, 'SELECT FROM kit.outbox WHERE relayed_at IS NOT NULL')).toHaveLength(1),
  );
  await untilHandled([1]);
  const restartNats = async (options) => {
    const isBack = new Promise((resolve) => service.bus.onReconnect(resolve));
    await rig.servers.halt('nats', options);
    await rig.servers.resume('nats');
    await isBack;
  };

  const holder = await service.pool.connect();
  await holder.query('BEGIN; LOCK kit.outbox IN SHARE MODE');
  await restartNats();
  await eventually(async () =>
    expect(await rowsOf(service, 'SELECT FROM pg_locks WHERE NOT granted')).toHaveLength(1),
  );
  await restartNats({ wipe: true });
  holder.release(true);

  await untilHandled([1, 1]);
});

test('the hourly maintenance job prunes events a week after they were relayed', async () => {
  const service = await consuming();
  await emit(service, [1]);
  await eventually(async () =>
    expect(await rowsOf(service, 'SELECT FROM kit.outbox WHERE relayed_at IS NOT NULL')).toHaveLength(1),
  );
  rig.clock.advance(6 * DAY);
  await emit(service, [2]);
  await untilHandled([1, 2]);

  rig.clock.advance(2 * DAY);
  await runMaintenanceAfresh(service);
  await eventually(async () =>
    expect(await rowsOf(service, "SELECT envelope -> 'data' AS data FROM kit.outbox")).toEqual([
      { data: { n: 2 } },
    ]),
  );
});
