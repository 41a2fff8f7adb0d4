import { setTimeout as sleep } from 'node:timers/promises';

const MAX_PAUSE_MS = 60_000;
/** Backing off slows the scan down to one request a second, and no further. */
const MAX_BACKED_OFF_GAP_MS = 1000;

const SYSTEM_CLOCK = {
  now: () => performance.now(),
  sleep: (ms: number, signal: AbortSignal) => sleep(Math.ceil(ms), undefined, { signal }),
};

/** Spaces requests evenly, with no bursts. */
export class Pacer {
  #gapMs: number;
  #nextAt = 0;
  #hasSentSinceBackOff = true;

  constructor(
    requestsPerSecond: number,
    private readonly clock = SYSTEM_CLOCK,
  ) {
    this.#gapMs = 1000 / requestsPerSecond;
  }

  async waitForTurn(signal: AbortSignal): Promise<void> {
    // Checked again on waking: another request may have taken the turn, or a pause may have begun.
    while (this.clock.now() < this.#nextAt) {
      await this.clock.sleep(Math.max(this.#nextAt - this.clock.now(), 1), signal);
    }
    signal.throwIfAborted();
    this.#nextAt = this.clock.now() + this.#gapMs;
    this.#hasSentSinceBackOff = true;
  }

  /** Pauses every request, and halves the rate for the rest of the scan. */
  backOff(pauseMs: number): void {
    // Requests that were in flight together are refused together, which is one signal and not four.
    if (this.#hasSentSinceBackOff) {
      this.#gapMs = Math.max(this.#gapMs, Math.min(this.#gapMs * 2, MAX_BACKED_OFF_GAP_MS));
    }
    this.#hasSentSinceBackOff = false;
    this.#nextAt = Math.max(this.#nextAt, this.clock.now() + Math.min(pauseMs, MAX_PAUSE_MS));
  }
}
