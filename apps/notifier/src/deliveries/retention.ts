import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context } from '../context.js';

/** Far longer than the bus keeps an event, so that a delivery is still here to stop a repeat of it. */
const KEEP_SECONDS = 30 * DAY;

export const oldestKept = (now: Date): Date => addSeconds(now, -KEEP_SECONDS);

export async function pruneLogs({ db, clock }: Context): Promise<void> {
  const before = { lt: oldestKept(clock.now()) };
  await db.integration.deleteMany({ where: { deletedAt: before } });
  await db.attempt.deleteMany({ where: { deliveredAt: before } });
  // The `dueAt` of one that has ended is no earlier than its last attempt.
  await db.delivery.deleteMany({ where: { status: { not: 'pending' }, dueAt: before } });
  await db.handledEvent.deleteMany({ where: { occurredAt: before } });
  await db.lane.deleteMany({ where: { freeAt: before } });
}
