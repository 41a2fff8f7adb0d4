import { ApiError, ConnectionError } from '@sortie/sdk';
import { afterEach, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { silentLog } from './log.js';
import { retry } from './retry.js';

const refusal = (status, retryAfterSeconds) =>
  new ApiError(status, { error: 'No.', code: 'no', requestId: '' }, retryAfterSeconds);
const policy = { action: 'test', maxDelayMs: 1, signal: new AbortController().signal, log: silentLog };

/** The time between the tries of a request that fails so many times. */
async function delaysAfter(error, failures) {
  const times = [];
  const request = async () => {
    if (times.push(Date.now()) <= failures) throw error;
  };
  await Promise.all([retry(request, { ...policy, maxDelayMs: 5000 }), jest.runAllTimersAsync()]);
  return times.slice(1).map((time, index) => time - times[index]);
}

describe('on a fake clock', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('backs off up to a ceiling, with jitter', async () => {
    const ceilings = [];
    for (let runner = 0; runner < 20; runner++) {
      const delays = await delaysAfter(new ConnectionError(), 10);
      expect(delays[0]).toBeLessThanOrEqual(250);
      ceilings.push(delays.at(-1));
    }
    expect(Math.min(...ceilings)).toBeGreaterThanOrEqual(2500);
    expect(Math.max(...ceilings)).toBeLessThanOrEqual(5000);
    expect(new Set(ceilings).size).toBeGreaterThan(1);
  });

  it('waits as long as Retry-After asks, within reason', async () => {
    expect((await delaysAfter(refusal(429, 30), 1))[0]).toBeGreaterThanOrEqual(30_000);
    expect((await delaysAfter(refusal(503, 86_400), 1))[0]).toBeLessThanOrEqual(61_000);
  });
});

it('does not repeat a request that was refused', async () => {
  const request = jest.fn().mockRejectedValue(refusal(422));
  await expect(retry(request, policy)).rejects.toMatchObject({ status: 422 });
  expect(request).toHaveBeenCalledTimes(1);
});

it('gives up with the last error when its time is spent', async () => {
  const request = jest.fn().mockRejectedValue(refusal(503));
  await expect(retry(request, { ...policy, giveUpAfterMs: 20 })).rejects.toMatchObject({ status: 503 });
});

function stoppedDuring(request) {
  const stop = new AbortController();
  const attempt = async () => {
    stop.abort('Shutting down');
    return request();
  };
  return retry(attempt, { action: 'claim', maxDelayMs: 1, signal: stop.signal, log: {} });
}

it('a reply that comes after the abort is kept', async () => {
  expect(await stoppedDuring(() => 'a job')).toBe('a job');
});

it("a failure after the abort gives the signal's reason", async () => {
  await expect(stoppedDuring(() => Promise.reject(new Error('Cut off')))).rejects.toBe('Shutting down');
});
