import { messageOf, pause } from '@sortie/domain';
import { ApiError, isTransient, retryUntilAborted } from '@sortie/sdk';
import type { Log } from './log.js';

/** Jitter makes it up to twice as long. */
const FIRST_DELAY_MS = 125;
/** The server's rate limits are per minute, so a longer Retry-After is a proxy's mistake. */
const MAX_RETRY_AFTER_SECONDS = 60;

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
export function retry<Result>(request: () => Promise<Result>, policy: RetryPolicy): Promise<Result> {
  const { action, maxDelayMs, giveUpAfterMs = Infinity, isRetryable = isTransient, signal, log } = policy;
  return retryUntilAborted(request, {
    maxRetryTime: giveUpAfterMs,
    minTimeout: FIRST_DELAY_MS,
    // The ceiling is jittered too, so that runners do not all return at once after a long outage.
    randomize: true,
    maxTimeout: (maxDelayMs * (1 + Math.random())) / 2,
    signal,
    // Retry-After takes the place of the backoff.
    shouldConsumeRetry: ({ error }) => !retryAfterOf(error),
    async shouldRetry({ error, attemptNumber: attempt }) {
      if (signal.aborted || !isRetryable(error)) return false;
      log.warn({ attempt, reason: messageOf(error) }, `Could not ${action}; trying again`);
      const seconds = retryAfterOf(error);
      if (seconds) await pause(seconds + Math.random(), signal);
      return true;
    },
  });
}

const retryAfterOf = (error: Error): number =>
  error instanceof ApiError ? Math.min(error.retryAfterSeconds ?? 0, MAX_RETRY_AFTER_SECONDS) : 0;
