import { isTransient } from '@sortie/sdk';
import pRetry from 'p-retry';
import { note } from '../output/terminal.js';

/** Long enough for a restart or a deployment of the server. */
const TIMEOUT_SECONDS = 120;

/** Repeats a call through a short outage, so that one lost request does not waste a scan. */
export const withRetries = <Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> =>
  pRetry(call, {
    retries: Infinity,
    minTimeout: 2000,
    factor: 1,
    maxRetryTime: TIMEOUT_SECONDS * 1000,
    shouldRetry({ error, attemptNumber }) {
      if (!isTransient(error)) return false;
      if (attemptNumber === 1) note(`${error.message} Trying for up to ${TIMEOUT_SECONDS} seconds.`);
      return true;
    },
    signal,
  });
