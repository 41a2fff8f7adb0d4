import type { Caller, Route } from '@sortie/contracts';

/** One request, as an adapter such as `http/` hands it to the pipeline. */
export interface Call {
  route: Route;
  address: string | undefined;
  /** Checks the credentials, and throws `unauthorized` unless they hold now. */
  authenticate(): Promise<Caller>;
  /** Validated. It is asked for last, so that only a caller who is let in can make the gateway parse a body. */
  readInput(): Promise<{ input: object; idempotencyKey?: string }>;
  /** Hears of each budget that the call is counted against, before any refusal. */
  onUsage(usage: Usage): void;
  /** Calls the listener when the caller hangs up, or at once if it has. */
  onHangUp(listener: () => void): void;
  /** Set by an adapter that browsers can reach. */
  browser?: Browser;
}

export interface Usage {
  limit: number;
  remaining: number;
  resetsInMs: number;
  /** Set when the budget is exceeded. */
  retryAfterSeconds?: number;
}

export interface Browser {
  refuseCrossSite(): void;
  setSessionCookie(secret: string, lifetimeMs: number): void;
  clearSessionCookie(): void;
}
