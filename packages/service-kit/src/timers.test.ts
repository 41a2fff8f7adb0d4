import { expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { addSeconds } from './clock.js';
import { unavailable } from './errors.js';
import { useServices } from './test-support/services.js';
import { runTimers } from './timers.js';

const rig = useServices();

/** Sweeps are further apart than a test waits, so it needs a timer or a wake to fire anything twice. */
async function startTimers(name, findDue, fire) {
  let wake;
  await rig.start(
    async (runtime) =>
      (wake = await runTimers(runtime, { name, concurrency: 1, drainSeconds: 1, findDue, fire })),
    { SVC_SWEEP_SECONDS: '60' },
  );
  return wake;
}

test('a timer waits for its time, and its work can set the next', async () => {
  const now = rig.clock.now();
  const due = [
    { key: 'later', at: addSeconds(now, 55) },
    { key: 'soon', at: addSeconds(now, 0.3) },
  ];
  const fired = [];
  await startTimers(
    'chain',
    async () => due.splice(0),
    async (key) => (fired.push(key) < 3 ? rig.clock.now() : undefined),
  );
  await eventually(() => expect(fired).toEqual(['soon', 'soon', 'soon']));
});

test('a wake finds new work, and what failed is fired again, with an error logged unless it was an outage', async () => {
  const due = [];
  const failures = [unavailable('NATS'), new Error('A bug')];
  const wake = await startTimers(
    'retry',
    async () => due,
    async () => {
      if (failures.length > 0) throw failures.shift();
      due.pop();
    },
  );

  due.push({ key: 'work', at: rig.clock.now() });
  await eventually(() => {
    wake();
    expect(due).toEqual([]);
  });
  expect(rig.logs.lines.filter(({ level }) => level === 'error')).toMatchObject([
    { err: { message: 'A bug' } },
  ]);
});
