import { ApiError, ConnectionError } from '@sortie/sdk';
import { expect, it, jest } from '@jest/globals';
import { silentLog } from './log.js';
import { retry, retryDelayMs } from './retry.js';

const refusal = (status, retryAfterSeconds) =>
  new ApiError(status, { error: 'No.', code: 'no', requestId: '' }, retryAfterSeconds);
const policy = { action: 'test', maxDelayMs: 1, signal: new AbortController().signal, log: silentLog };

it('backs off up to a ceiling, with jitter', () => {
  const delays = Array.from({ length: 50 }, () => retryDelayMs(new ConnectionError(), 2000, 5000));

  expect(retryDelayMs(new ConnectionError(), 1, 5000)).toBeLessThanOrEqual(250);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(2500);
  expect(Math.max(...delays)).toBeLessThanOrEqual(5000);
  expect(new Set(delays).size).toBeGreaterThan(1);
});

it('waits as long as Retry-After asks, within reason', () => {
  expect(retryDelayMs(refusal(429, 30), 1, 5000)).toBeGreaterThanOrEqual(30_000);
  expect(retryDelayMs(refusal(503, 86_400), 1, 5000)).toBeLessThan(61_000);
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
