import { once } from 'node:events';
import {
  EVENT_STREAM_TYPE,
  STREAM_HEARTBEAT_SECONDS,
  STREAM_RECONNECT_SECONDS,
  type StreamEvent,
} from '@sortie/contracts';
import { addSeconds, type Clock } from '@sortie/service-kit';
import type { Response } from 'express';

/** How long a reader may take nothing. */
const STALL_SECONDS = 30;

/** Writes one stream's events, no faster than the reader reads, so nothing piles up for a slow one. */
export class EventWriter {
  readonly #closed = new AbortController();
  readonly closed: AbortSignal = this.#closed.signal;
  #wroteAt: Date;

  /** Sends the headers. */
  constructor(
    private readonly res: Response,
    private readonly clock: Clock,
  ) {
    this.#wroteAt = clock.now();
    res.once('close', () => this.#closed.abort());
    if (res.closed) this.#closed.abort();

    res.set({
      'content-type': `${EVENT_STREAM_TYPE}; charset=utf-8`,
      // A proxy that compresses or buffers would hold events back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    this.#write(`retry: ${STREAM_RECONNECT_SECONDS * 1000}\n\n`);
  }

  /** JSON has no line breaks, so scanned text cannot start a field of its own. */
  async send({ id, event, data }: StreamEvent): Promise<void> {
    this.#write(`id: ${id}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
    if (this.res.writableNeedDrain)
      await once(this.res, 'drain', { signal: this.closed }).catch(() => undefined);
  }

  /** Sends a heartbeat to a quiet stream, and drops a stalled one. */
  checkReader(): void {
    const isQuietFor = (seconds: number) => addSeconds(this.#wroteAt, seconds) <= this.clock.now();
    if (this.#isBlocked()) {
      if (isQuietFor(STALL_SECONDS)) this.cut('The reader took nothing for too long.');
    } else if (isQuietFor(STREAM_HEARTBEAT_SECONDS)) {
      this.#write(': heartbeat\n\n');
    }
  }

  /** Closes once the reader has taken what is left. */
  end(): void {
    this.res.end();
  }

  /** Closes now. A reader that keeps up is told why, in a comment. */
  cut(reason: string): void {
    this.#write(`: ${reason}\n\n`);
    this.end();
    // A plain close would leave the kernel holding megabytes for a reader that may never take them.
    if (this.#isBlocked()) this.res.socket?.resetAndDestroy();
    this.#closed.abort();
  }

  #isBlocked(): boolean {
    return this.res.writableLength > 0;
  }

  #write(text: string): void {
    if (this.closed.aborted || this.res.writableEnded) return;
    this.res.write(text);
    this.#wroteAt = this.clock.now();
  }
}
