import { once, EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { invalid, UncertainError } from '../errors.js';
import { currentRequestId, withRequestId } from '../request-id.js';
import { useServices } from '../test-support/services.js';
import { sendHint, waitForHint } from './hints.js';
import { pack } from './payload.js';
import { ask, request } from './request.js';
import { serveOperations } from './serve.js';

const rig = useServices();
const operation = { name: 'test.run', service: 'findings', access: 'service' };
const serving = (handle) => rig.start((runtime) => serveOperations(runtime, [{ operation, handle }]));

test('a request carries its input and its request id', async () => {
  const { bus } = await serving(({ input }) => ({ ...input, requestId: currentRequestId() }));
  expect(await withRequestId('r-1', () => ask(bus, operation, { n: 1 }))).toEqual({ n: 1, requestId: 'r-1' });
});

test.each([-2576, 0, 1_000_000])(
  "a request and a reply arrive whole at %i bytes over NATS's limit",
  async (excess) => {
    const { bus } = await serving(({ input }) => input);
    const text = 'é'.repeat((bus.nats.info.max_payload + excess) / 2);
    expect((await ask(bus, operation, { text })).text === text).toBe(true);
  },
);

test('a refusal crosses the bus, and the cause of a crash stays in the log', async () => {
  const { bus } = await serving(({ input }) => {
    throw input.crash ? new Error('Private detail') : invalid('name', 'Too odd');
  });

  await expect(ask(bus, operation, {})).rejects.toMatchObject({
    code: 'validation_failed',
    details: [{ path: 'name' }],
  });
  await expect(ask(bus, operation, { crash: true })).rejects.toMatchObject({
    code: 'internal_error',
    message: expect.not.stringContaining('Private'),
  });
  await expect(ask(bus, operation, {})).rejects.not.toBeInstanceOf(UncertainError);
  await expect(ask(bus, operation, { crash: true })).rejects.toBeInstanceOf(UncertainError);
  expect(rig.logs.lines.at(-1)).toMatchObject({ level: 'error', err: { message: 'Private detail' } });
});

test('a caller can tell a service that is absent from one that did not answer in time', async () => {
  const { bus } = await rig.start();
  const absent = await ask(bus, operation, {}).catch((error) => error);
  expect([absent.code, absent instanceof UncertainError]).toEqual(['service_unavailable', false]);

  const gate = new EventEmitter();
  const opened = once(gate, 'open');
  await serving(() => opened);
  await expect(ask(bus, { ...operation, deadlineSeconds: 0.1 }, {})).rejects.toBeInstanceOf(UncertainError);
  gate.emit('open');
});

test('a long request waits while its replica lives, and no longer', async () => {
  const gate = new EventEmitter();
  const { bus } = await rig.start();
  const replica = await serving(() => (gate.emit('begun'), once(gate, 'open')));
  const probes = replica.bus.nats.subscribe('_INBOX.findings.working.*', { max: 2 });
  await replica.bus.nats.flush();

  const begun = once(gate, 'begun');
  const reply = request(bus, { ...operation, deadlineSeconds: 600 }, { input: {} }, 0.5).catch(
    (error) => error,
  );
  await begun;
  await eventually(() => expect(probes.getReceived()).toBe(2));
  expect(await Promise.race([reply, 'waiting'])).toBe('waiting');

  await replica.bus.nats.close();
  expect(await reply).toBeInstanceOf(UncertainError);
  gate.emit('open');
});

test('a loss of NATS ends a request as soon as it is back, and sends nothing small through its store', async () => {
  const gate = new EventEmitter();
  const { bus } = await serving(() => (gate.emit('begun'), once(gate, 'open')));
  const begun = once(gate, 'begun');
  const reply = ask(bus, operation, {}).catch((error) => error);
  await begun;

  await rig.servers.halt('nats');
  await eventually(() => expect(bus.nats.info).toBeUndefined());
  expect(await pack(bus, 'small')).toEqual({ data: Buffer.from('"small"') });
  await rig.servers.resume('nats');

  await eventually(() => expect(bus.isConnected()).toBe(true));
  expect(await Promise.race([reply, setImmediate('waiting')])).toBeInstanceOf(UncertainError);
  gate.emit('open');
});

test('one replica runs each request', async () => {
  let runs = 0;
  const [{ bus }] = [await serving(() => ++runs), await serving(() => ++runs)];

  await Promise.all(Array.from({ length: 20 }, () => ask(bus, operation, {})));
  expect(runs).toBe(20);
});

test('a service that is stopping finishes what it has begun, with its database still open', async () => {
  const gate = new EventEmitter();
  const { bus } = await rig.start();
  const service = await serving(async (_, { pool }) => {
    gate.emit('begun');
    await once(gate, 'open');
    return (await pool.query("SELECT 'done' AS result")).rows[0];
  });

  const reply = ask(bus, operation, {});
  await once(gate, 'begun');
  const stopped = service.stop();
  await eventually(() =>
    expect(ask(bus, { ...operation, name: 'health' }, {})).rejects.toThrow('unavailable'),
  );
  gate.emit('open');

  expect(await reply).toEqual({ result: 'done' });
  await stopped;
});

test('a hint that is sent during a check is not missed', async () => {
  const { bus } = await rig.start();
  let checks = 0;

  // Without the hint there would be only two checks: one at the start, and one when the time is up.
  const result = await waitForHint(bus, { subject: 'hint.test', seconds: 4 }, async () => {
    sendHint(bus, 'hint.test');
    await bus.nats.flush();
    return ++checks === 4 ? 'found' : null;
  });
  expect(result).toBe('found');
});
