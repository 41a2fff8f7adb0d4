import type { TimeAllowed } from '../preflight/time-allowed.js';
import { failed, type JobEnding } from './job-ending.js';
import type { LeaseTiming } from './lease-timing.js';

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
