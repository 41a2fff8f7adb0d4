import { type JobEvent, MAX_BATCH_BYTES, MAX_BATCH_EVENTS } from '@sortie/contracts';

/** What a batch has room for, beside `{"sequence":…,"events":[]}`. No single event can be larger. */
export const MAX_PAYLOAD_BYTES = MAX_BATCH_BYTES - 1024;

/** An event's share of a batch, with the comma after it. */
export const sizeOf = (event: object): number => Buffer.byteLength(JSON.stringify(event)) + 1;

/** Events that wait for their upload, oldest first. */
export class EventQueue {
  readonly #entries: { event: JobEvent; bytes: number }[] = [];
  #bytes = 0;

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  get holdsFullBatch(): boolean {
    return this.#entries.length >= MAX_BATCH_EVENTS || this.#bytes >= MAX_PAYLOAD_BYTES;
  }

  add(event: JobEvent): void {
    const bytes = sizeOf(event);
    this.#entries.push({ event, bytes });
    this.#bytes += bytes;
  }

  /** Removes as many of the oldest events as one batch can carry. */
  takeBatch(): JobEvent[] {
    let count = 0;
    let batchBytes = 0;
    for (const { bytes } of this.#entries) {
      if (count === MAX_BATCH_EVENTS || batchBytes + bytes > MAX_PAYLOAD_BYTES) break;
      count += 1;
      batchBytes += bytes;
    }
    this.#bytes -= batchBytes;
    return this.#entries.splice(0, count).map(({ event }) => event);
  }
}
