import { ApiError } from './errors.js';

export interface RetryOptions {
  /** How often to wait as `Retry-After` asks, and try again. 5 by default. */
  maxRetries?: number;
  onRetry?: (error: ApiError, seconds: number) => void;
}

export const DEFAULT_MAX_RETRIES = 5;
/** Rate limits start afresh each minute. A caller would rather hear of a longer wait than sit through it. */
export const MAX_WAIT_SECONDS = 120;

/** A 429 had no effect. A 503 may have had one, so it is retried only where a repeat is harmless. */
export async function retrying<Result>(
  attempt: () => Promise<Result>,
  { maxRetries = DEFAULT_MAX_RETRIES, onRetry }: RetryOptions,
  { isRepeatable, signal }: { isRepeatable: boolean; signal?: AbortSignal },
): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError) || retries >= maxRetries) throw error;
      const { status, retryAfterSeconds: seconds = Infinity } = error;
      if (seconds > MAX_WAIT_SECONDS || !(status === 429 || (status === 503 && isRepeatable))) throw error;

      onRetry?.(error, seconds);
      await wait(seconds, signal);
    }
  }
}

/** Ends early on an abort, which the next attempt then reports. Browsers have no `timers/promises`. */
export const wait = (seconds: number, signal?: AbortSignal) =>
  new Promise<void>((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener('abort', end);
  });
