/** Runs one piece of work at a time for each key. Calls that arrive meanwhile become one more run. */
export class Coalescer {
  readonly #running = new Map<string, { again: boolean }>();

  /** A call that arrives meanwhile returns at once: the first call answers for the extra run and its errors. */
  async run(key: string, work: () => Promise<void>): Promise<void> {
    const running = this.#running.get(key);
    if (running) {
      running.again = true;
      return;
    }

    const state = { again: true };
    this.#running.set(key, state);
    try {
      while (state.again) {
        state.again = false;
        await work();
      }
    } finally {
      this.#running.delete(key);
    }
  }
}
