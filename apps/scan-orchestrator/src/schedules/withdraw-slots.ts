import { events, internal, type SlotDecision, type Withdrawal } from '@sortie/contracts';
import { consumer, type Context, operation } from '../context.js';
import { withLicense } from '../licenses/license.js';
import { cancelWaitingScans } from '../scans/cancel-scan.js';
import { advanceQueue } from '../scans/queue.js';
import { decideOnce } from './decide-once.js';

/** The event would do the same. This lets the scheduler answer once the scan shows as cancelled. */
export const withdrawSlots = operation(internal.withdrawSlots, ({ input }, context) =>
  withdraw(context, input.accountId, input),
);

export const onScheduleWithdrawn = consumer(
  events.scheduleWithdrawn,
  async ({ accountid, data }, context) => {
    await withdraw(context, accountid, data);
  },
);

async function withdraw(context: Context, accountId: string, withdrawal: Withdrawal): Promise<SlotDecision> {
  const { scheduleId, scheduledFor } = withdrawal;
  const decision = await withLicense(context, accountId, async (tx) => {
    await cancelWaitingScans(tx, context, {
      accountId,
      // The schedule may have been enabled again since, and a later slot's scan is wanted.
      slot: { scheduleId, scheduledFor: { lte: scheduledFor } },
    });
    // A request to run the last slot may still be on its way, and must find it decided.
    return decideOnce(tx, context, withdrawal, () => ({}));
  });
  await advanceQueue(context, accountId);
  return decision;
}
