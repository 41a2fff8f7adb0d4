import { expect, it } from '@jest/globals';
import { withRetries } from './with-retries.js';

it('gives the reply of a call that was under way at the stop', async () => {
  const stop = new AbortController();
  const call = async () => {
    stop.abort();
    return 'the scan to cancel';
  };
  expect(await withRetries(call, stop.signal)).toBe('the scan to cancel');
});
