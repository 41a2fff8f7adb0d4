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
  #isNotified = false;
  #wake?: () => void;

  readonly notify = (): void => {
    this.#isNotified = true;
    this.#wake?.();
  };

  async wait(seconds: number, signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return;
    const timer = setTimeout(this.notify, seconds * 1000);
    signal?.addEventListener('abort', this.notify);
    if (!this.#isNotified) await new Promise<void>((resolve) => (this.#wake = resolve));
    signal?.removeEventListener('abort', this.notify);
    clearTimeout(timer);
    this.#isNotified = false;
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
