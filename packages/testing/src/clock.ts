/** Runs with real time, so that what happens later is later, and jumps ahead when told to. */
export class TestClock {
  #offsetMs = 0;
  #stoppedAtMs: number | undefined;

  readonly now = (): Date => new Date((this.#stoppedAtMs ?? Date.now()) + this.#offsetMs);

  advance(seconds: number): void {
    this.#offsetMs += seconds * 1000;
  }

  /** Holds the time at a moment, past or future, so that replies which mention it can be compared. */
  stopAt(moment: Date | string): void {
    this.#stoppedAtMs = new Date(moment).getTime();
    this.#offsetMs = 0;
  }

  /** Runs on from where it was stopped. */
  resume(): void {
    this.#offsetMs = this.now().getTime() - Date.now();
    this.#stoppedAtMs = undefined;
  }
}
