import { expect, test } from '@jest/globals';
import { events } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { transact, useServices } from '../test-support/services.js';

const rig = useServices();
const ID = '01900000-0000-7000-8000-000000000000';

test("an outbox's backlog and its age show for as long as NATS is away", async () => {
  const service = await rig.start();
  const valueOf = async (name) =>
    Number(new RegExp(`^sortie_${name}{.*} (.*)`, 'm').exec((await service.metrics.render()).text)[1]);

  await rig.servers.halt('nats');
  await eventually(() => expect(service.bus.isConnected()).toBe(false));
  await transact(service, (tx) =>
    service.outbox.add(tx, ID, events.targetDeleted, [{ targetId: ID }, { targetId: ID }]),
  );
  rig.clock.advance(300);
  expect(await valueOf('outbox_events')).toBe(2);
  expect(await valueOf('outbox_lag_seconds')).toBeGreaterThanOrEqual(300);

  await rig.servers.resume('nats');
  await eventually(async () => expect(await valueOf('outbox_events')).toBe(0));
  expect(await valueOf('outbox_lag_seconds')).toBe(0);
});
