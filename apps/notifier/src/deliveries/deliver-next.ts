import type { Context } from '../context.js';
import { loadNotice } from '../notices/load-notice.js';
import { DeliveryFailure } from '../outbound/failure.js';
import { attempt } from './attempt.js';
import { claimDelivery } from './claim.js';
import { findHead } from './lanes.js';
import { recordResult } from './record-result.js';

/** Makes one attempt in a lane, if one is due. Returns when to look at the lane again. */
export async function deliverNext(context: Context, lane: string): Promise<Date | undefined> {
  const { db, clock, outbound } = context;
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

  // The database is closing too. The lease runs out, as it would after a crash.
  if (outbound.isClosed) return undefined;
  return recordResult(context, claim, result);
}
