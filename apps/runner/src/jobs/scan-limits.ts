import type { TimeAllowed } from '../preflight/time-allowed.js';
import { failed, type JobEnding } from './job-ending.js';

export interface LeaseTiming {
  /** The longest gap between two batches, and between two tries of one. */
  renewEveryMs: number;
  /** How long an engine may go on after the last acknowledged batch. */
  lapseAfterMs: number;
}

/** Batch replies also carry cancellations, which should not wait longer than this. */
const MAX_RENEWAL_GAP_MS = 2000;
const MIN_RENEWAL_GAP_MS = 100;
/** A busy server can take seconds to answer, and it resumes a scan that went stale meanwhile. */
const MIN_LAPSE_MS = 5000;
/** The longest lease that a server can be set to give. */
const MAX_LEASE_SECONDS = 3600;

/**
 * From a duration, since `leaseExpiresAt` is a time on the server's clock, which may be far from ours. An outage
 * may begin one renewal gap after a batch and end one gap before a retry, so two gaps are added to the lease.
 */
export function leaseTimingOf(leaseSeconds: number): LeaseTiming {
  const leaseMs = Math.min(leaseSeconds, MAX_LEASE_SECONDS) * 1000;
  const renewEveryMs = Math.max(Math.min(leaseMs / 4, MAX_RENEWAL_GAP_MS), MIN_RENEWAL_GAP_MS);
  return { renewEveryMs, lapseAfterMs: Math.max(leaseMs + 2 * renewEveryMs, MIN_LAPSE_MS) };
}

/** Node fires a timer at once if it is set for longer. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The two deadlines at which the runner stops an engine without being told to. */
export class ScanLimits {
  #timeLimit?: NodeJS.Timeout;
  #leaseLapse?: NodeJS.Timeout;

  constructor(
    private readonly lease: LeaseTiming,
    private readonly interrupt: (ending: JobEnding) => void,
  ) {}

  async during({ minutes, reason }: TimeAllowed, scan: () => Promise<void>): Promise<void> {
    this.#timeLimit = this.#failAfter(minutes * 60_000, reason);
    this.#leaseLapse = this.#failAfter(
      this.lease.lapseAfterMs,
      'The runner stopped scanning because it could not renew its lease. Check its connection to the server.',
    );
    try {
      await scan();
    } finally {
      clearTimeout(this.#timeLimit);
      clearTimeout(this.#leaseLapse);
      this.#leaseLapse = undefined;
    }
  }

  noteLeaseRenewed(): void {
    this.#leaseLapse?.refresh();
  }

  #failAfter(ms: number, reason: string): NodeJS.Timeout {
    return setTimeout(() => this.interrupt(failed(reason)), Math.min(ms, MAX_TIMER_MS));
  }
}
