import type { JobEvent } from '@sortie/contracts';
import { Changes } from '../support/waiting.js';
import { EventQueue } from './event-queue.js';

/** Each batch is a transaction on the server, so a chatty engine's events are gathered for this long. */
const MIN_BATCH_GAP_MS = 250;

export interface Batch {
  sequence: number;
  events: JobEvent[];
}

/** Streams one job's events in numbered batches, one at a time, and renews its lease with empty ones. */
export class Uploader {
  readonly #queue = new EventQueue();
  readonly #changes = new Changes();
  #state: 'open' | 'closing' | 'ended' = 'open';
  #unacknowledgedEvents = 0;
  #lastSequence = 0;

  /** The last batch that the server acknowledged. */
  get lastSequence(): number {
    return this.#lastSequence;
  }

  /** Queues an event, then holds the caller back for as long as a whole batch is waiting. */
  async add(event: JobEvent, signal: AbortSignal): Promise<void> {
    if (this.#state === 'ended') return;
    this.#queue.add(event);
    this.#unacknowledgedEvents += 1;
    this.#changes.announce();
    await this.#changes.until(() => !this.#queue.holdsFullBatch || this.#state === 'ended', { signal });
  }

  /** Resolves once the server has every event so far, or the signal aborts. */
  untilAcknowledged(signal: AbortSignal): Promise<void> {
    return this.#changes.until(() => this.#unacknowledgedEvents === 0, { signal });
  }

  /** Says that no more events will come, so that `run` ends once it has sent the rest. */
  close(): void {
    if (this.#state === 'open') this.#state = 'closing';
    this.#changes.announce();
  }

  /** The upload loop. It rejects if `send` does, and drops the events that come after that. */
  async run(send: (batch: Batch) => Promise<void>, renewEveryMs: number): Promise<void> {
    let sentAt = performance.now();
    try {
      for (;;) {
        await this.#untilBatchIsDue(sentAt, renewEveryMs);
        if (this.#state === 'closing' && this.#queue.isEmpty) return;

        const batch = { sequence: this.#lastSequence + 1, events: this.#queue.takeBatch() };
        this.#changes.announce();
        sentAt = performance.now();
        await send(batch);

        this.#lastSequence = batch.sequence;
        this.#unacknowledgedEvents -= batch.events.length;
        this.#changes.announce();
      }
    } finally {
      this.#state = 'ended';
      this.#changes.announce();
    }
  }

  async #untilBatchIsDue(sentAt: number, renewEveryMs: number): Promise<void> {
    const waitFor = (condition: () => boolean, gapMs: number) =>
      this.#changes.until(() => condition() || this.#state === 'closing', {
        timeoutMs: sentAt + Math.min(gapMs, renewEveryMs) - performance.now(),
      });

    await waitFor(() => !this.#queue.isEmpty, renewEveryMs);
    if (this.#lastSequence > 0) await waitFor(() => this.#queue.holdsFullBatch, MIN_BATCH_GAP_MS);
  }
}
