import { DAY, HOUR, MINUTE } from '@sortie/service-kit';
import type { FailureDetails } from '../outbound/outbound.js';

/** Standard Webhooks' schedule: ten attempts in about three days. */
const DELAYS = [5, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY];
/** So that what failed together is not retried together. */
const JITTER = 0.1;
/** A Retry-After uses up no step of the schedule, until there have been this many attempts. */
const MAX_FREE_ATTEMPTS = 30;
const THROTTLE_SECONDS = 5;

export interface RetryPlan {
  /** Undefined where it is given up. */
  delaySeconds: number | undefined;
  failures: number;
  /** How long the destination gets nothing at all. */
  pauseSeconds: number;
}

export function planRetry(
  { attempts, failures }: { attempts: number; failures: number },
  { isFinal, isThrottled, retryAfterSeconds }: FailureDetails,
  random = Math.random,
): RetryPlan {
  if (isFinal) return { delaySeconds: undefined, failures, pauseSeconds: 0 };

  const asked = retryAfterSeconds === undefined ? undefined : Math.min(Math.max(retryAfterSeconds, 1), DAY);
  const pauseSeconds = isThrottled ? (asked ?? THROTTLE_SECONDS) : 0;
  if (asked !== undefined && attempts <= MAX_FREE_ATTEMPTS)
    return { delaySeconds: asked, failures, pauseSeconds };

  const step = DELAYS[failures];
  const delaySeconds = step && Math.max(step * (1 + JITTER * random()), asked ?? 0);
  return { delaySeconds, failures: failures + 1, pauseSeconds };
}
