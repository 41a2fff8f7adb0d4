import { expect, it } from '@jest/globals';
import { leaseTimingOf } from './lease-timing.js';

it.each([1, 2, 10, 45, 60, 600])('renews a lease of %i seconds in good time', (leaseSeconds) => {
  const { renewEveryMs, lapseAfterMs } = leaseTimingOf(Math.min(15, leaseSeconds / 3));

  expect(renewEveryMs).toBeLessThanOrEqual(Math.min(5000, (leaseSeconds * 1000) / 3));
  expect(lapseAfterMs).toBeLessThanOrEqual(Math.max(5000, leaseSeconds * 1000));
  expect(lapseAfterMs).toBeGreaterThanOrEqual(renewEveryMs * 3);
});
