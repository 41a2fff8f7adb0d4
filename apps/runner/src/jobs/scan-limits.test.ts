import { expect, it } from '@jest/globals';
import { leaseTimingOf } from './scan-limits.js';

it.each([1, 2, 10, 45, 60, 600])(
  'outlasts any outage within a lease of %i seconds, and no more',
  (seconds) => {
    const { renewEveryMs, lapseAfterMs } = leaseTimingOf(seconds);

    expect(renewEveryMs).toBeLessThanOrEqual(Math.min(2000, (seconds * 1000) / 3));
    expect(lapseAfterMs).toBeGreaterThanOrEqual(seconds * 1000 + 2 * renewEveryMs);
    expect(lapseAfterMs).toBeLessThanOrEqual(seconds * 1000 + 4000);
  },
);

it('neither spins nor scans unheard for hours, whatever the server asks', () => {
  expect(leaseTimingOf(0.001).renewEveryMs).toBe(100);
  expect(leaseTimingOf(1e9).lapseAfterMs).toBe(3_604_000);
});
