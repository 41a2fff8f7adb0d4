/** Runs the work for each key one piece at a time, in the order that it arrives. */
export class KeyedMutex {
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  async runExclusive<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.#lastInLine.get(key) ?? Promise.resolve()).then(work, work);
    this.#lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.#lastInLine.get(key) === turn) this.#lastInLine.delete(key);
    }
  }
}
