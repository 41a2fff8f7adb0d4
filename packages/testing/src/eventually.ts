import { setTimeout as delay } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 40;
const LONGEST_PAUSE_MS = 250;
/** Only a failing test waits this long. */
const TIMEOUT_SECONDS = 90;

/** Repeats a check until it stops throwing, and gives its result. If it never does, its last error is the failure. */
export async function eventually<Result>(check: () => Result | Promise<Result>, seconds = TIMEOUT_SECONDS) {
  const startedAt = performance.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waitedMs = performance.now() - startedAt;
      if (waitedMs > seconds * 1000) throw error;
      // A long wait is checked less often, since checking takes the processor from what is awaited.
      await delay(Math.min(SHORTEST_PAUSE_MS + waitedMs / 8, LONGEST_PAUSE_MS));
    }
  }
}
