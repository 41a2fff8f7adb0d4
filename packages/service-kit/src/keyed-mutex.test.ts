import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { KeyedMutex } from './keyed-mutex.js';

test('work for one key waits its turn, even behind a failure, and other keys do not wait', async () => {
  const mutex = new KeyedMutex();
  const steps = [];
  const failSlowly = async () => {
    await setImmediate();
    steps.push('a1');
    throw new Error('Refused');
  };

  const results = await Promise.allSettled([
    mutex.runExclusive('a', failSlowly),
    mutex.runExclusive('a', async () => steps.push('a2')),
    mutex.runExclusive('b', async () => steps.push('b1')),
  ]);
  expect(steps).toEqual(['b1', 'a1', 'a2']);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
});
