/** Runs with real time, so that what happens later is later, and jumps ahead when told to. */
export class TestClock {
  #offsetMs = 0;
  #stoppedAtMs: number | undefined;
  readonly #listeners: (() => void)[] = [];

  readonly now = (): Date => new Date((this.#stoppedAtMs ?? Date.now()) + this.#offsetMs);

  /** Services listen, and sweep at once for what has become due. */
  onJump(listener: () => void): void {
    this.#listeners.push(listener);
  }

  advance(seconds: number): void {
    this.#offsetMs += seconds * 1000;
    for (const listener of this.#listeners) listener();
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
