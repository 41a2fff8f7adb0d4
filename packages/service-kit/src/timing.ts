import { setTimeout as delay } from 'node:timers/promises';

/** Waits, but no longer than until the signal aborts. */
export const pause = (seconds: number, signal: AbortSignal): Promise<void> =>
  delay(seconds * 1000, undefined, { signal }).catch(() => undefined);

/** Stops waiting for `work` after a while. The work itself goes on. */
export async function withDeadline<Result>(work: Promise<Result>, seconds: number, late: () => Error) {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(late()), seconds * 1000);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Lets one waiter sleep until it is notified. A notification between two waits ends the next at once. */
export class Signal {
  #notified = new AbortController();

  readonly notify = (): void => this.#notified.abort();

  async wait(seconds: number, signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return;
    signal?.addEventListener('abort', this.notify);
    await pause(seconds, this.#notified.signal);
    signal?.removeEventListener('abort', this.notify);
    this.#notified = new AbortController();
  }
}

/** Counts work in progress, so that a shutdown can wait for it. */
export class InFlight {
  readonly #tasks = new Set<Promise<void>>();

  get size(): number {
    return this.#tasks.size;
  }

  /** The task must handle its own errors. */
  add(task: Promise<void>): void {
    const tracked = task.finally(() => this.#tasks.delete(tracked));
    this.#tasks.add(tracked);
  }

  async oneFinished(): Promise<void> {
    await Promise.race(this.#tasks);
  }

  async allFinished(): Promise<void> {
    await Promise.all(this.#tasks);
  }
}
