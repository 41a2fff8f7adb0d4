import { Mutex } from 'async-mutex';

/** Runs the work for each key one piece at a time, in the order that it arrives. */
export class KeyedMutex {
  readonly #mutexes = new Map<string, Mutex>();

  runExclusive<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const mutex = this.#mutexes.get(key) ?? new Mutex();
    this.#mutexes.set(key, mutex);
    return mutex.runExclusive(work).finally(() => {
      if (!mutex.isLocked()) this.#mutexes.delete(key);
    });
  }
}
