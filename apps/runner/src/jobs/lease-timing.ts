export interface LeaseTiming {
  /** The longest gap between two batches, and between two tries of one. */
  renewEveryMs: number;
  /** How long an engine may go on after the last acknowledged batch. */
  lapseAfterMs: number;
}

/** Batch replies also carry cancellations, which should not wait longer than this. */
const MAX_RENEWAL_GAP_MS = 2000;
const MIN_RENEWAL_GAP_MS = 100;
/** A busy server can take seconds to answer, and it takes back a scan that went stale meanwhile. */
const MIN_LAPSE_MS = 5000;
/** The longest lease that a server can be set to give. */
const MAX_LEASE_SECONDS = 3600;

/**
 * From a duration, since `leaseExpiresAt` is a moment on the server's clock, which may be far from ours. An outage
 * may begin one gap after a batch and end one gap before a retry, so the lapse allows for both.
 */
export function leaseTimingOf(leaseSeconds: number): LeaseTiming {
  const leaseMs = Math.min(leaseSeconds, MAX_LEASE_SECONDS) * 1000;
  const renewEveryMs = Math.max(Math.min(leaseMs / 4, MAX_RENEWAL_GAP_MS), MIN_RENEWAL_GAP_MS);
  return { renewEveryMs, lapseAfterMs: Math.max(leaseMs + 2 * renewEveryMs, MIN_LAPSE_MS) };
}
