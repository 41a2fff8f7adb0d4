import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_EVERY_MS = 10;

/** The requests of one tab that are under way. */
export class Activity {
  #underWay = 0;
  #lastAt = 0;

  async during<T>(work: () => Promise<T>): Promise<T> {
    this.#underWay++;
    try {
      return await work();
    } finally {
      this.#underWay--;
      this.#lastAt = performance.now();
    }
  }

  /** The quiet counts from this call at the earliest, since what the caller did may not have reached the guard. */
  async idle(quietMs: number, maxMs: number, signal: AbortSignal): Promise<boolean> {
    const start = performance.now();
    for (;;) {
      const now = performance.now();
      if (this.#underWay === 0 && now - Math.max(this.#lastAt, start) >= quietMs) return true;
      if (now - start >= maxMs) return false;
      await sleep(LOOK_EVERY_MS, undefined, { signal });
    }
  }
}
