import { KeyedMutex } from '@sortie/service-kit';

/** Gives each caller a run that begins after its call. Those who call while one is under way share the next. */
export class SharedRuns<Result> {
  readonly #mutex = new KeyedMutex();
  readonly #waiting = new Map<string, Promise<Result>>();

  join(key: string, work: () => Promise<Result>): Promise<Result> {
    const run =
      this.#waiting.get(key) ??
      this.#mutex.runExclusive(key, () => {
        this.#waiting.delete(key);
        return work();
      });
    this.#waiting.set(key, run);
    return run;
  }
}
