import { pause } from '@sortie/domain';
import pRetry, { type Options } from 'p-retry';
import { ApiError, PendingError } from './errors.js';

export interface RetryOptions {
  /** How often to wait as `Retry-After` asks, and try again. 5 by default. */
  maxRetries?: number;
  onRetry?: (error: ApiError, seconds: number) => void;
}

export const DEFAULT_MAX_RETRIES = 5;
/** Rate limits start afresh each minute. A caller would rather hear of a longer wait than sit through it. */
export const MAX_WAIT_SECONDS = 120;
/** So that a call does not wait for ever on a download that is never generated. */
const PENDING_TIMEOUT_SECONDS = 600;

/** Repeats a request whenever the server asks for that. The server says how long to wait, so there is no backoff. */
export function retrying<Result>(
  attempt: () => Promise<Result>,
  { maxRetries = DEFAULT_MAX_RETRIES, onRetry }: RetryOptions,
  { isRepeatable, signal }: { isRepeatable: boolean; signal?: AbortSignal },
): Promise<Result> {
  const untilAccepted = () =>
    pRetry(attempt, {
      retries: maxRetries,
      minTimeout: 0,
      shouldRetry({ error }) {
        if (!(error instanceof ApiError)) return false;
        const { status, retryAfterSeconds: seconds = Infinity } = error;
        // A 429 had no effect. A 503 may have had one, so it is retried only where a repeat is harmless.
        if (seconds > MAX_WAIT_SECONDS || !(status === 429 || (status === 503 && isRepeatable))) return false;
        onRetry?.(error, seconds);
        return pause(seconds, signal).then(() => true);
      },
    });

  return retryUntilAborted(untilAccepted, {
    minTimeout: 0,
    factor: 1,
    maxRetryTime: PENDING_TIMEOUT_SECONDS * 1000,
    signal,
    shouldRetry: ({ error }) =>
      error instanceof PendingError && pause(error.retryAfterSeconds, signal).then(() => true),
  });
}

/**
 * p-retry, with no limit on the number of tries. After an abort it gives the signal's reason, or else a reply that
 * has come, which p-retry would drop: that may name a job or a scan which the caller now has to end.
 */
export function retryUntilAborted<Result>(attempt: () => Promise<Result>, options: Options): Promise<Result> {
  let latest: Promise<Result> | undefined;
  return pRetry(() => (latest = attempt()), { ...options, retries: Infinity }).catch(
    async (error: unknown) => {
      if (!options.signal?.aborted) throw error;
      const [outcome] = await Promise.allSettled(latest ? [latest] : []);
      if (outcome?.status === 'fulfilled') return outcome.value;
      throw options.signal.reason;
    },
  );
}
