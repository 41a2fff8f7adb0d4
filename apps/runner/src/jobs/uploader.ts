import type { JobEvent } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import type { Batch, JobSpool } from '../spool/job-spool.js';
import { StateChanges } from '../support/waiting.js';
import { EventQueue } from './event-queue.js';
import { failed } from './job-ending.js';

/** Each batch is a transaction on the server, so a chatty engine's events are gathered for this long. */
const MIN_BATCH_GAP_MS = 250;

type State = 'open' | 'closing' | 'spooled' | 'broken';

/**
 * Streams one job's events to the server. One loop cuts them into numbered batches on disk, with empty ones to renew
 * the lease, and another sends those in order. So an outage holds up only the sending.
 */
export class Uploader {
  readonly #queue = new EventQueue();
  readonly #changes = new StateChanges();
  #state: State = 'open';
  #unspooledEvents = 0;

  constructor(private readonly spool: JobSpool) {}

  /** Queues an event, then holds the caller back for as long as a whole batch is waiting. */
  async add(event: JobEvent, signal: AbortSignal): Promise<void> {
    if (this.#is('broken')) return;
    this.#queue.add(event);
    this.#unspooledEvents += 1;
    this.#changes.notify();
    await this.#changes.until(() => !this.#queue.holdsFullBatch || this.#is('broken'), { signal });
  }

  /** Resolves once the server has every event so far, or the signal aborts. */
  untilAcknowledged(signal: AbortSignal): Promise<void> {
    return this.#changes.until(() => this.#unspooledEvents === 0 && !this.spool.hasBacklog, { signal });
  }

  /** Says that no more events will come, so that `run` ends once it has sent the rest. Tells whether all are on disk. */
  async close(): Promise<boolean> {
    if (this.#is('open')) this.#become('closing');
    await this.#changes.until(() => !this.#is('closing'));
    return this.#unspooledEvents === 0;
  }

  /** Rejects if `send` does, or the disk fails, and drops the events that come after that. */
  async run(send: (batch: Batch) => Promise<void>, renewEveryMs: number): Promise<void> {
    const loops = [this.#keepSpooling(renewEveryMs), this.#keepSending(send)];
    await Promise.all(loops.map((loop) => loop.catch(() => this.#become('broken'))));
    await Promise.all(loops);
  }

  async #keepSpooling(renewEveryMs: number): Promise<void> {
    let cutAt = performance.now();
    const waitFor = (condition: () => boolean, gapMs?: number) =>
      this.#changes.until(() => condition() || !this.#is('open'), {
        timeoutMs: gapMs && cutAt + Math.min(gapMs, renewEveryMs) - performance.now(),
      });

    for (let isFirst = true; ; isFirst = false) {
      await waitFor(() => !this.#queue.isEmpty, renewEveryMs);
      // A batch that is still on its way renews the lease as well as an empty one would.
      await waitFor(() => (this.#queue.isEmpty ? !this.spool.hasBacklog : !this.spool.isFull));
      if (!isFirst) await waitFor(() => this.#queue.holdsFullBatch, MIN_BATCH_GAP_MS);

      if (this.#is('broken')) return;
      if (this.#is('closing') && this.#queue.isEmpty) break;

      const events = this.#queue.takeBatch();
      cutAt = performance.now();
      await this.spool.append(events).catch((error: unknown) => {
        throw failed(`The runner could not spool the scan's results (${messageOf(error)}).`);
      });
      this.#unspooledEvents -= events.length;
      this.#changes.notify();
    }
    this.#become('spooled');
  }

  async #keepSending(send: (batch: Batch) => Promise<void>): Promise<void> {
    for (;;) {
      await this.#changes.until(() => this.spool.hasBacklog || this.#is('spooled') || this.#is('broken'));
      if (!this.spool.hasBacklog || this.#is('broken')) return;
      await send(await this.spool.readOldest());
      await this.spool.acknowledgeOldest();
      this.#changes.notify();
    }
  }

  #is(state: State): boolean {
    return this.#state === state;
  }

  #become(state: State): void {
    this.#state = state;
    this.#changes.notify();
  }
}
