import type { Caller } from '@sortie/contracts';
import { MINUTE, type Redis, ServiceError } from '@sortie/service-kit';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { Call } from './call.js';
import type { CredentialCache } from './credential-cache.js';

/** For each runner, each job and the operator: far above honest use, and a stop to a runaway loop. */
const MACHINE_REQUESTS_PER_MINUTE = 12_000;
/** For each address and open route: enough to enrol a large fleet from behind one router. */
const ANONYMOUS_REQUESTS_PER_MINUTE = 1200;
/** Times the account's limit, since a page makes many calls. */
const SESSION_BUDGET_FACTOR = 10;
const FAILED_SIGN_INS_PER_MINUTE = 60;
const PDF_REQUESTS_PER_MINUTE = 30;

export type RateLimiter = ReturnType<typeof createRateLimiter>;

export function createRateLimiter(redis: Redis, credentials: CredentialCache) {
  // Budgets differ between accounts, so the library only counts, and `points` is never consulted.
  const window = { points: 1, duration: MINUTE };
  const counter = new RateLimiterRedis({
    ...window,
    storeClient: redis,
    keyPrefix: 'sortie:rate',
    insuranceLimiter: new RateLimiterMemory(window),
  });

  async function count(call: Call, key: string, limit: number, what = 'requests'): Promise<void> {
    const { consumedPoints: used, msBeforeNext: resetsInMs } = await counter.penalty(key);
    const retryAfterSeconds = used > limit ? Math.max(1, Math.ceil(resetsInMs / 1000)) : undefined;
    call.onUsage({ limit, remaining: Math.max(0, limit - used), resetsInMs, retryAfterSeconds });
    if (retryAfterSeconds)
      throw new ServiceError(
        'rate_limited',
        `The limit is ${limit} ${what} a minute. Try again in ${retryAfterSeconds} s.`,
      );
  }

  async function budgetOf(
    { route, address = '' }: Call,
    caller: Caller,
  ): Promise<[key: string, limit: number]> {
    switch (caller.kind) {
      case 'principal': {
        const { rateLimitPerMinute } = await credentials.account(caller.accountId);
        // One for all of an actor's sessions, so that making more of them gains nothing.
        return caller.session
          ? [`sessions:${caller.actor.id}`, SESSION_BUDGET_FACTOR * rateLimitPerMinute]
          : [`actor:${caller.actor.id}`, rateLimitPerMinute];
      }
      case 'anyone':
        // For each route, so that the viewers of a badge cannot keep runners behind the same proxy from enrolling.
        return [`anyone:${route.name}:${address}`, ANONYMOUS_REQUESTS_PER_MINUTE];
      case 'runner':
        return [`runner:${caller.runnerId}`, MACHINE_REQUESTS_PER_MINUTE];
      case 'job':
        return [`job:${caller.jobId}`, MACHINE_REQUESTS_PER_MINUTE];
      case 'admin':
      case 'service':
        return [caller.kind, MACHINE_REQUESTS_PER_MINUTE];
    }
  }

  return {
    /** Counts the call against each of its caller's budgets, and refuses it if it is over one. */
    async spend(call: Call, caller: Caller): Promise<void> {
      await count(call, ...(await budgetOf(call, caller)));
      if (call.route.rendersPdf && caller.kind === 'principal')
        await count(call, `pdf:${caller.actor.id}`, PDF_REQUESTS_PER_MINUTE, 'PDF requests');
    },
    /** Valid credentials are never counted here, so one bad client cannot lock out those behind the same proxy. */
    countFailedSignIn: (call: Call) =>
      count(call, `address:${call.address ?? ''}`, FAILED_SIGN_INS_PER_MINUTE, 'failed sign-ins'),
  };
}
