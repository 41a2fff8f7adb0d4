import { Mutex } from 'async-mutex';
import DataLoader from 'dataloader';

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

/**
 * Gathers the calls of one turn of the event loop into one call of `work`, which gives their results in order.
 * Under load that saves most round trips to a server. Nothing is cached, so no result is stale.
 */
export function batched<Input, Result>(work: (inputs: Input[]) => Promise<Result[]>) {
  // By default a batch ends with the current callback, and so would hold only one socket's requests.
  const options = { cache: false, batchScheduleFn: setImmediate };
  const loader = new DataLoader<Input, Result>((inputs) => work([...inputs]), options);
  return (input: Input): Promise<Result> => loader.load(input);
}
