import { isTransient, retryUntilAborted } from '@sortie/sdk';
import { note } from '../output/terminal.js';

/** Long enough for a restart or a deployment of the server. */
const TIMEOUT_SECONDS = 120;
const RETRY_MS = 2000;

/** Repeats a call through a short outage, so that one lost request does not waste a scan. */
export const withRetries = <Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> =>
  retryUntilAborted(call, {
    minTimeout: RETRY_MS,
    factor: 1,
    maxRetryTime: TIMEOUT_SECONDS * 1000,
    signal,
    shouldRetry({ error, attemptNumber }) {
      if (!isTransient(error)) return false;
      if (attemptNumber === 1) note(`${error.message} Trying for up to ${TIMEOUT_SECONDS} seconds.`);
      return true;
    },
  });
