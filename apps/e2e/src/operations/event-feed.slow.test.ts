import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { eventually, withConnection } from '@sortie/testing';
import { untilAnswered } from '@sortie/harness/client';
import { useDeployedNats, useExampleConsumer } from './support/deployed-bus.js';
import { found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

// The mirror that outside consumers read, through the ways in which its origin can change under it.

const STREAM = 'SORTIE_EVENTS';

const { nats, platform } = useDeployedNats((settings) => ({ platform: usePlatform(settings) }));
const startExample = useExampleConsumer(nats);

let account;
beforeAll(async () => (account = await platform.newAccount()));

const scan = () => untilAnswered(() => account.completedJob([found('Open redirect')]));
const as = (user, work) =>
  withConnection(nats.urlOf(user), async (connection) => work(await connection.jetstreamManager()));
const mirrorMadeAt = () => as('consumer', async ({ streams }) => (await streams.info(STREAM)).created);

test('a restart of NATS keeps the mirror, and the positions in it', async () => {
  const consumer = startExample('restart');
  await consumer.untilCaughtUp(await scan());
  const madeAt = await mirrorMadeAt();

  await nats.halt();
  await nats.resume();
  await consumer.untilCaughtUp(await scan());
  expect(await mirrorMadeAt()).toBe(madeAt);
});

test('the mirror begins again with a stream that was deleted, as a restore does', async () => {
  const consumer = startExample('deleted');
  await consumer.untilCaughtUp(await scan());
  const madeAt = await mirrorMadeAt();

  for (const service of platform.serviceNames) await platform.stopService(service);
  await as('admin', ({ streams }) => streams.delete(STREAM));
  for (const service of platform.serviceNames) await platform.startService(service);

  await consumer.untilCaughtUp(await scan());
  expect(await mirrorMadeAt()).not.toBe(madeAt);
  expect(consumer.handled()).toEqual([...new Set(consumer.handled())]);
});

test('the mirror begins again with a stream that has lost its last events, as in a power cut', async () => {
  const [origin, earlier] = [join(nats.storeDir, 'jetstream/PLATFORM'), join(nats.storeDir, 'earlier')];
  await nats.halt();
  await cp(origin, earlier, { recursive: true });
  await nats.resume();
  const consumer = startExample('cut');
  await consumer.untilCaughtUp(await scan());
  const madeAt = await mirrorMadeAt();

  await nats.halt();
  await rm(origin, { recursive: true });
  await cp(earlier, origin, { recursive: true });
  await nats.resume();

  await eventually(async () => expect(await mirrorMadeAt()).not.toBe(madeAt));
  await consumer.untilCaughtUp(await scan());
});
