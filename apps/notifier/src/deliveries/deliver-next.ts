import { isOutage } from '@sortie/service-kit';
import pRetry from 'p-retry';
import type { Context } from '../context.js';
import { loadNotice } from '../notices/load-notice.js';
import { DeliveryFailure } from '../outbound/outbound.js';
import { attempt, type AttemptResult } from './attempt.js';
import { type Claim, claimDelivery } from './claim.js';
import { findNextDelivery } from './queue.js';
import { recordResult } from './record-result.js';
import { planRetry } from './retry-policy.js';

const RECORD_RETRY_MS = 500;

/** Makes one attempt at a destination, if one is due. Returns when to look at the destination again. */
export async function deliverNext(context: Context, destination: string): Promise<Date | undefined> {
  const { db, clock } = context;
  const next = await findNextDelivery(db, destination);
  if (!next || next.at > clock.now()) return next?.at;

  // Before the claim, so that an outage of the findings service uses up no attempt.
  const notice = await loadNotice(context, next).catch((error: unknown) => {
    if (error instanceof DeliveryFailure) return error;
    throw error;
  });
  const claim = await claimDelivery(context, destination, next);
  if (!claim) return undefined;

  const result =
    notice instanceof DeliveryFailure
      ? { failure: notice, responseTime: 0, endedAt: clock.now() }
      : await attempt(context, claim.integration, notice, claim.history);

  count(context, claim, result);
  return recordWithRetries(context, claim, result);
}

function count(
  { countAttempt }: Context,
  { integration, delivery }: Claim,
  { receipt, failure }: AttemptResult,
) {
  if (receipt) countAttempt(integration.provider, 'delivered');
  if (!failure) return;
  const isLast = planRetry(delivery, failure.details).delaySeconds === undefined;
  countAttempt(integration.provider, isLast ? 'gave_up' : 'will_retry');
}

/** Waits out a short loss of PostgreSQL. A result that is dropped blocks the destination for its lease, and sends the message twice. */
function recordWithRetries(context: Context, claim: Claim, result: AttemptResult): Promise<Date | undefined> {
  const { db, clock, outbound } = context;
  const { id, attempts, startedAt, dueAt: leaseEnd } = claim.delivery;

  return pRetry(
    async (attemptNumber) => {
      // At a shutdown the database is closing too. The lease then runs out, as it would after a crash.
      if (outbound.isClosed) return undefined;
      // The commit may have gone through, and only its answer been lost.
      if (attemptNumber > 1 && (await db.delivery.count({ where: { id, attempts, startedAt } })) === 0)
        return clock.now();
      return recordResult(context, claim, result);
    },
    {
      retries: Infinity,
      factor: 1,
      minTimeout: RECORD_RETRY_MS,
      shouldRetry: ({ error }) => isOutage(error) && clock.now() <= leaseEnd,
    },
  );
}
