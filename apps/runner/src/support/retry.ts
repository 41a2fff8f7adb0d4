import { messageOf } from '@sortie/domain';
import { ApiError, isTransient } from '@sortie/sdk';
import type { Log } from './log.js';
import { pause } from './waiting.js';

const FIRST_DELAY_MS = 250;
/** The server's rate limits are per minute, so a longer Retry-After is a proxy's mistake. */
const MAX_RETRY_AFTER_MS = 60_000;

export interface RetryPolicy {
  /** What is being tried, to complete "Could not …". */
  action: string;
  maxDelayMs: number;
  giveUpAfterMs?: number;
  isRetryable?: (error: unknown) => boolean;
  signal: AbortSignal;
  log: Log;
}

/** Repeats a request that is safe to repeat. Rejects with the last error, or with the signal's reason. */
export async function retry<Result>(request: () => Promise<Result>, policy: RetryPolicy): Promise<Result> {
  const { action, maxDelayMs, giveUpAfterMs = Infinity, isRetryable = isTransient, signal, log } = policy;
  const giveUpAt = performance.now() + giveUpAfterMs;

  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await request();
    } catch (error) {
      signal.throwIfAborted();
      const delayMs = retryDelayMs(error, attempt, maxDelayMs);
      if (!isRetryable(error) || performance.now() + delayMs > giveUpAt) throw error;
      log.warn({ attempt, delayMs, reason: messageOf(error) }, `Could not ${action}; trying again`);
      await pause(delayMs / 1000, signal);
    }
  }
}

/** Doubles with each attempt, and is jittered so that runners do not all return at once after an outage. */
export function retryDelayMs(error: unknown, attempt: number, maxDelayMs: number): number {
  const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), maxDelayMs);
  const askedMs = error instanceof ApiError ? (error.retryAfterSeconds ?? 0) * 1000 : 0;
  const leastMs = Math.max(backoffMs / 2, Math.min(askedMs, MAX_RETRY_AFTER_MS));
  return Math.round(leastMs + (Math.random() * backoffMs) / 2);
}
