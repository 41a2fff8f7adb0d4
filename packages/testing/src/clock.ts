/** Runs with real time, so that what happens later is later, and jumps ahead when told to. */
export class TestClock {
  #offsetMs = 0;

  readonly now = (): Date => new Date(Date.now() + this.#offsetMs);

  advance(seconds: number): void {
    this.#offsetMs += seconds * 1000;
  }
}
