import { setTimeout as sleep } from 'node:timers/promises';

const MAX_PAUSE_MS = 60_000;
/** Backing off slows the scan down to one request a second, and no further. */
const MAX_BACKED_OFF_GAP_MS = 1000;

/** Spaces requests evenly, with no bursts. */
export class Pacer {
  #gapMs: number;
  #nextAt = 0;

  constructor(requestsPerSecond: number) {
    this.#gapMs = 1000 / requestsPerSecond;
  }

  async waitForTurn(signal: AbortSignal): Promise<void> {
    // Checked again on waking: another request may have taken the turn, or a pause may have begun.
    while (performance.now() < this.#nextAt) {
      await sleep(Math.ceil(this.#nextAt - performance.now()), undefined, { signal });
    }
    signal.throwIfAborted();
    this.#nextAt = performance.now() + this.#gapMs;
  }

  /** Pauses every request, and halves the rate for the rest of the scan. */
  backOff(pauseMs: number): void {
    this.#gapMs = Math.max(this.#gapMs, Math.min(this.#gapMs * 2, MAX_BACKED_OFF_GAP_MS));
    this.#nextAt = Math.max(this.#nextAt, performance.now() + Math.min(pauseMs, MAX_PAUSE_MS));
  }
}

/** `Retry-After` holds either seconds or a date. */
export function retryAfterMs(header: string | null): number | undefined {
  if (header === null) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : ms;
}
