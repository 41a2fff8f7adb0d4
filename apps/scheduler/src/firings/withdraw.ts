import { events, internal, type Withdrawal } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Schedule } from '../generated/client.js';

/** Cancels a locked schedule's firing, and its scan if no runner has claimed that. */
export async function withdraw(
  tx: Tx,
  { clock, outbox }: Context,
  { id: scheduleId, accountId, lastSlotAt }: Schedule,
): Promise<Withdrawal | undefined> {
  if (!lastSlotAt) return undefined;
  const withdrawnAt = clock.now();
  const withdrawal = { scheduleId, scheduledFor: lastSlotAt.toISOString() };

  await tx.firing.updateMany({ where: { scheduleId, withdrawnAt: null }, data: { withdrawnAt } });
  await outbox.add(tx, accountId, events.scheduleWithdrawn, [withdrawal]);
  return withdrawal;
}

/** Applies a committed withdrawal before the reply. A failure is only logged, since its event does the same later. */
export async function deliverWithdrawal(
  { bus, log }: Context,
  accountId: string,
  withdrawal: Withdrawal,
): Promise<void> {
  try {
    await ask(bus, internal.withdrawSlots, { accountId, ...withdrawal });
  } catch (error) {
    log.warn({ err: error, scheduleId: withdrawal.scheduleId }, 'A withdrawal is left to its event');
  }
}
