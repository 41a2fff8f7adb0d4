import { createContext, Script } from 'node:vm';
import type { Pattern } from './patterns.js';

export interface SearchLimits {
  patternMs: number;
  textMs: number;
}

const LIMITS: SearchLimits = { patternMs: 3000, textMs: 30_000 };
/** A pattern that has failed on so many texts is not tried again. */
const MAX_FAILURES = 3;

/** Only a timeout of `vm` can interrupt a regular expression. Nothing of the feed's is run as code. */
const CALL = new Script('work()');
const sandbox = createContext({});

/** Runs patterns that others wrote on texts that the target chose, and gives up on those that take too long. */
export class TimedSearch {
  readonly #failures = new Map<Pattern, number>();

  constructor(private readonly limits = LIMITS) {}

  /** What each pattern found. One that is invalid, or did not finish, is left out. */
  run(patterns: readonly Pattern[], text: string): Map<Pattern, string[]> {
    const found = new Map<Pattern, string[]>();
    const waiting = patterns.filter((pattern) => this.#failuresOf(pattern) < MAX_FAILURES);
    const endsAt = performance.now() + this.limits.textMs;

    // Each timeout costs a thread, so one serves as many patterns as fit in it.
    sandbox.work = () => {
      for (let [pattern] = waiting; pattern; waiting.shift(), [pattern] = waiting)
        found.set(pattern, pattern(text));
    };
    for (let [first] = waiting; first && performance.now() < endsAt; [first] = waiting) {
      try {
        CALL.runInContext(sandbox, { timeout: this.limits.patternMs });
      } catch {
        // Any later one had less than its time, and goes first in the next round.
        if (waiting[0] !== first) continue;
        this.#failures.set(first, this.#failuresOf(first) + 1);
        waiting.shift();
      }
    }
    sandbox.work = undefined;
    return found;
  }

  #failuresOf(pattern: Pattern): number {
    return this.#failures.get(pattern) ?? 0;
  }
}
