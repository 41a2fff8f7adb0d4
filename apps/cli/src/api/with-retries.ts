import { isTransient, pause } from '@sortie/sdk';
import pRetry from 'p-retry';
import { note } from '../output/terminal.js';

/** Long enough for a restart or a deployment of the server. */
const TIMEOUT_SECONDS = 120;
const RETRY_SECONDS = 2;

/** Repeats a call through a short outage, so that one lost request does not waste a scan. */
export const withRetries = <Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> =>
  pRetry(call, {
    retries: Infinity,
    minTimeout: 0,
    factor: 1,
    maxRetryTime: TIMEOUT_SECONDS * 1000,
    // Not given the signal, with which it would drop a reply that says which scan to cancel.
    async shouldRetry({ error, attemptNumber }) {
      if (!isTransient(error)) return false;
      if (attemptNumber === 1) note(`${error.message} Trying for up to ${TIMEOUT_SECONDS} seconds.`);
      await pause(RETRY_SECONDS, signal);
      return !signal?.aborted;
    },
  });
