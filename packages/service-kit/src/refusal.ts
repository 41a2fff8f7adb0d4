import { isDatabaseOutage } from './database/outage.js';
import { ServiceError, UncertainError } from './errors.js';
import type { Logger } from './log.js';

/** Whether a server or service is away, so that the same work will succeed once it is back. */
export const isOutage = (error: unknown): boolean =>
  error instanceof ServiceError ? error.code === 'service_unavailable' : isDatabaseOutage(error);

/** What the caller is told of a failure. The cause of an unexpected one goes to the log instead. */
export function toRefusal(error: unknown, log: Logger): ServiceError {
  if (error instanceof ServiceError) return error;
  if (isDatabaseOutage(error)) {
    log.warn({ err: error }, 'PostgreSQL is unavailable');
    // The connection may have been lost during the commit.
    return new UncertainError('service_unavailable', 'PostgreSQL is unavailable. Try again shortly.');
  }
  log.error({ err: error }, 'Request failed');
  return new UncertainError('internal_error', 'Something went wrong. Give the request id to your operator.');
}

/** Whether work that failed in this way may have taken effect all the same. */
export const isOutcomeUnknown = (error: unknown): boolean =>
  !(error instanceof ServiceError) || error instanceof UncertainError;
