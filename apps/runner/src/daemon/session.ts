import { ApiError, type Client } from '@sortie/sdk';
import type { Log } from '../support/log.js';

/** What the loops that use the runner's own token share. */
export interface Session {
  protocol: Client['runnerProtocol'];
  /** Aborts when the runner stops. */
  signal: AbortSignal;
  log: Log;
}

/** A started runner outlasts every trouble but this one, which only a person can mend. */
export const isTokenRefused = (error: unknown): boolean => error instanceof ApiError && error.status === 401;
