import { ApiError, type Client } from '@sortie/sdk';
import type { Log } from '../support/log.js';

/** What the loops that use the runner's own token share. */
export interface Session {
  protocol: Client['runnerProtocol'];
  /** Aborts when the runner stops. */
  signal: AbortSignal;
  log: Log;
}

/** The only error that stops a started runner, since no retry can fix it. */
export const isTokenRefused = (error: unknown): boolean => error instanceof ApiError && error.status === 401;
