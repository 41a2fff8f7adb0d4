export interface LeaseTiming {
  /** The longest gap between two batches. */
  renewEveryMs: number;
  /** How long an engine may go on after the last acknowledged batch. */
  lapseAfterMs: number;
}

/** Batch replies also carry cancellations, which should not wait longer than this. */
const MAX_RENEWAL_GAP_MS = 5000;
/** A busy server can take seconds to answer, and it takes back a scan that went stale meanwhile. */
const MIN_LAPSE_MS = 5000;

/**
 * `leaseExpiresAt` is a moment on the server's clock, which may be far from ours. The heartbeat interval
 * is a duration, and a lease lasts at least three of them.
 */
export function leaseTimingOf(heartbeatIntervalSeconds: number): LeaseTiming {
  const leaseMs = heartbeatIntervalSeconds * 3000;
  return {
    renewEveryMs: Math.min(leaseMs / 4, MAX_RENEWAL_GAP_MS),
    lapseAfterMs: Math.max(leaseMs, MIN_LAPSE_MS),
  };
}
