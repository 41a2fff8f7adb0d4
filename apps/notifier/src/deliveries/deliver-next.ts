import { setTimeout as delay } from 'node:timers/promises';
import { isOutage } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { loadNotice } from '../notices/load-notice.js';
import { DeliveryFailure } from '../outbound/failure.js';
import { attempt, type AttemptResult } from './attempt.js';
import { type Claim, claimDelivery } from './claim.js';
import { findHead } from './lanes.js';
import { recordResult } from './record-result.js';
import { planRetry } from './retry-policy.js';

const RECORD_RETRY_MS = 500;

/** Makes one attempt in a lane, if one is due. Returns when to look at the lane again. */
export async function deliverNext(context: Context, lane: string): Promise<Date | undefined> {
  const { db, clock } = context;
  const head = await findHead(db, lane);
  if (!head || head.at > clock.now()) return head?.at;

  // Before the claim, so that an outage of the findings service uses up no attempt.
  const notice = await loadNotice(context, head.delivery).catch((error: unknown) => {
    if (error instanceof DeliveryFailure) return error;
    throw error;
  });
  const claim = await claimDelivery(context, lane, head.delivery);
  if (!claim) return undefined;

  const result =
    notice instanceof DeliveryFailure
      ? { failure: notice, responseTime: 0, endedAt: clock.now() }
      : await attempt(context, claim.integration, notice, claim.history);

  count(context, claim, result);
  return recordPatiently(context, claim, result);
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

/** Waits out a short loss of PostgreSQL. A result that is dropped shuts the lane for its lease, and sends the message twice. */
async function recordPatiently(
  context: Context,
  claim: Claim,
  result: AttemptResult,
): Promise<Date | undefined> {
  const { db, clock, outbound } = context;
  const { id, attempts, startedAt, dueAt: leaseEnd } = claim.delivery;

  // At a shutdown the database is closing too. The lease then runs out, as it would after a crash.
  for (let isRetry = false; !outbound.isClosed; isRetry = true) {
    try {
      // The commit may have gone through, and only its answer been lost.
      if (isRetry && (await db.delivery.count({ where: { id, attempts, startedAt } })) === 0)
        return clock.now();
      return await recordResult(context, claim, result);
    } catch (error) {
      if (!isOutage(error) || clock.now() > leaseEnd) throw error;
      await delay(RECORD_RETRY_MS);
    }
  }
  return undefined;
}
