import { expect, test } from '@jest/globals';
import { planRetry } from './retry-policy.js';

const first = { attempts: 1, failures: 0 };
const noJitter = () => 0;

test('a final failure is not retried, and only a throttled one holds back other messages', () => {
  expect(planRetry(first, { isFinal: true, retryAfterSeconds: 9 })).toMatchObject({
    delaySeconds: undefined,
  });
  expect(planRetry(first, {}, noJitter)).toEqual({ delaySeconds: 5, failures: 1, pauseSeconds: 0 });
  expect(planRetry(first, { isThrottled: true }, () => 1)).toEqual({
    delaySeconds: 5.5,
    failures: 1,
    pauseSeconds: 5,
  });
});

test.each([
  [-60, 1],
  [90, 90],
  [1e12, 86_400],
])('a Retry-After of %d seconds waits %d, and uses up no step', (retryAfterSeconds, seconds) => {
  expect(planRetry(first, { isThrottled: true, retryAfterSeconds })).toEqual({
    delaySeconds: seconds,
    failures: 0,
    pauseSeconds: seconds,
  });
});

test('a server that always says to come back is given up on in the end', () => {
  const delays = [];
  for (let state = first; ;) {
    const { delaySeconds, failures } = planRetry(state, { retryAfterSeconds: 60 }, noJitter);
    if (delaySeconds === undefined) break;
    delays.push(delaySeconds);
    state = { attempts: state.attempts + 1, failures };
  }
  expect(delays).toHaveLength(39);
  expect(Math.min(...delays)).toBe(60);
});
