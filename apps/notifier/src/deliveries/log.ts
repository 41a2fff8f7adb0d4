import { type DeliveredEvent, type DeliveryLogEntry, routes } from '@sortie/contracts';
import { addSeconds, DAY, isoOrNull, newId, notFound, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Attempt, Delivery } from '../generated/client.js';
import type { AttemptResult } from './attempt.js';

type Entry = Pick<Attempt, 'integrationId' | 'deliveryId' | 'event' | 'attempt'> &
  Partial<Pick<Attempt, 'test' | 'targetId' | 'findingId' | 'nextAttemptAt'>>;

/** For a delivery's latest attempt. */
export const entryFor = ({ id, integrationId, event, attempts, targetId, findingId }: Delivery): Entry => ({
  integrationId,
  deliveryId: id,
  event,
  attempt: attempts,
  targetId,
  findingId,
});

export async function logAttempt(tx: Tx, result: AttemptResult, entry: Entry): Promise<Attempt> {
  const { receipt, failure, responseTime, endedAt } = result;
  const status = failure ? 'failed' : 'success';
  await tx.integration.update({
    where: { id: entry.integrationId },
    data: { lastDeliveryAt: endedAt, lastDeliveryStatus: status },
  });
  return tx.attempt.create({
    data: {
      ...entry,
      id: newId(),
      status,
      responseCode: (receipt ?? failure?.details)?.responseCode ?? 0,
      responseTime,
      error: failure?.message,
      deliveredAt: endedAt,
    },
  });
}

export const listLogs = operation(routes.integrations.listLogs, async ({ input, caller }, { db, clock }) => {
  const since = oldestKept(clock.now());
  const integration = await db.integration.findUnique({
    where: { id: input.id, accountId: caller.accountId },
  });
  if (!integration || (integration.deletedAt ?? since) < since) throw notFound('integration', input.id);

  const where = { integrationId: input.id, status: input.status, deliveredAt: { gte: since } };
  const [attempts, total] = await Promise.all([
    db.attempt.findMany({ where, orderBy: [{ deliveredAt: 'desc' }, { id: 'desc' }], ...rowsOfPage(input) }),
    db.attempt.count({ where }),
  ]);
  return { data: attempts.map(toLogEntry), pagination: pageSummary(input, total) };
});

const toLogEntry = ({
  integrationId,
  event,
  deliveredAt,
  nextAttemptAt,
  ...entry
}: Attempt): DeliveryLogEntry => ({
  ...entry,
  event: event as DeliveredEvent,
  deliveredAt: deliveredAt.toISOString(),
  nextAttemptAt: isoOrNull(nextAttemptAt),
});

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
  await db.destinationThrottle.deleteMany({ where: { freeAt: before } });
}
