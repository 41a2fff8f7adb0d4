import { batched, MINUTE, type Redis, ServiceError } from '@sortie/service-kit';
import type { Request, Response } from 'express';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { clientAddressOf } from './client-address.js';

/** For each runner, each job and the operator: far above honest use, and a stop to a runaway loop. */
export const MACHINE_REQUESTS_PER_MINUTE = 12_000;
/** For each address and open route: enough to enrol a large fleet from behind one router. */
export const ANONYMOUS_REQUESTS_PER_MINUTE = 1200;
/** Times the account's limit, since a page makes many calls. */
export const SESSION_BUDGET_FACTOR = 10;
const FAILED_SIGN_INS_PER_MINUTE = 60;
const PDF_REQUESTS_PER_MINUTE = 30;

export interface Budget {
  key: string;
  perMinute: number;
}

interface Count {
  consumedPoints: number;
  msBeforeNext: number;
}

export interface RateLimiter {
  /** Counts one request, sets the three headers, and refuses it if it is over the budget. */
  spend(budget: Budget, res: Response): Promise<void>;
  /** The same for the smaller budget that a key and its sessions share for PDFs. */
  spendOnPdf(keyId: string, res: Response): Promise<void>;
  /** Valid credentials are never counted here, so one bad client cannot lock out those behind the same proxy. */
  countFailedSignIn(req: Request, res: Response): Promise<void>;
}

export function createRateLimiter(redis: Redis): RateLimiter {
  // Budgets differ between accounts, so the library only counts, and `points` is never consulted.
  const window = { points: 1, duration: MINUTE };
  const counter = new RateLimiterRedis({
    ...window,
    storeClient: redis,
    keyPrefix: 'sortie:rate',
    insuranceLimiter: new RateLimiterMemory(window),
  });

  // One script for all of a key's requests that arrive together. Each is then given its own place in the count.
  const consume = batched(async (keys: string[]) => {
    const requestsOf = new Map<string, number>();
    for (const key of keys) requestsOf.set(key, (requestsOf.get(key) ?? 0) + 1);
    const countsOf = new Map<string, Count[]>();
    await Promise.all(
      [...requestsOf].map(async ([key, requests]) => {
        const { consumedPoints, msBeforeNext } = await counter.penalty(key, requests);
        countsOf.set(
          key,
          Array.from({ length: requests }, (_, later) => ({
            consumedPoints: consumedPoints - later,
            msBeforeNext,
          })),
        );
      }),
    );
    return keys.flatMap((key) => countsOf.get(key)?.pop() ?? []);
  });

  async function count({ key, perMinute }: Budget, res: Response, what: string) {
    const { consumedPoints, msBeforeNext } = await consume(key);
    res.set({
      'x-ratelimit-limit': String(perMinute),
      'x-ratelimit-remaining': String(Math.max(0, perMinute - consumedPoints)),
      'x-ratelimit-reset': String(Math.ceil((Date.now() + msBeforeNext) / 1000)),
    });
    if (consumedPoints <= perMinute) return;

    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    res.set('retry-after', String(seconds));
    throw new ServiceError(
      'rate_limited',
      `The limit is ${perMinute} ${what} a minute. Try again in ${seconds} s.`,
    );
  }

  return {
    spend: (budget, res) => count(budget, res, 'requests'),
    spendOnPdf: (keyId, res) =>
      count({ key: `pdf:key:${keyId}`, perMinute: PDF_REQUESTS_PER_MINUTE }, res, 'PDF requests'),
    countFailedSignIn: (req, res) =>
      count(
        { key: `address:${clientAddressOf(req) ?? ''}`, perMinute: FAILED_SIGN_INS_PER_MINUTE },
        res,
        'failed sign-ins',
      ),
  };
}
