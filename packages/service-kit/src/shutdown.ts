import type { Logger } from './log.js';
import { withDeadline } from './timing.js';

const DEFAULT_STEP_SECONDS = 10;

/** Undoes a start in reverse, so that work drains before the connections that it needs are closed. */
export class Shutdown {
  readonly #steps: { name: string; run: () => unknown; seconds: number }[] = [];
  #finished?: Promise<void>;

  constructor(private readonly log: Logger) {}

  add(name: string, run: () => unknown, seconds = DEFAULT_STEP_SECONDS): void {
    this.#steps.push({ name, run, seconds });
  }

  /** A step that fails or hangs is logged, and the rest still run. */
  readonly run = (): Promise<void> => (this.#finished ??= this.#runSteps());

  async #runSteps(): Promise<void> {
    for (const { name, run, seconds } of this.#steps.toReversed()) {
      try {
        await withDeadline(
          Promise.resolve(run()),
          seconds,
          () => new Error(`still busy after ${seconds} seconds`),
        );
      } catch (error) {
        this.log.warn({ err: error }, `Could not stop ${name} cleanly`);
      }
    }
  }
}
