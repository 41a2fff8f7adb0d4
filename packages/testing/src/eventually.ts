import { setTimeout as delay } from 'node:timers/promises';

const RETRY_MS = 40;
/** Only a failing test waits this long. */
const PATIENCE_SECONDS = 40;

/** Repeats a check until it stops throwing, and gives its result. If it never does, its last error is the failure. */
export async function eventually<Result>(check: () => Result | Promise<Result>, seconds = PATIENCE_SECONDS) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await delay(RETRY_MS);
    }
  }
}
