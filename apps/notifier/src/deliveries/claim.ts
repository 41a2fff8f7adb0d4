import type { Context, Tx } from '../context.js';
import type { Delivery, Integration } from '../generated/client.js';
import { lockRow } from '../integrations/integration.js';
import { DeliveryFailure } from '../outbound/outbound.js';
import { keepsTickets } from '../providers/index.js';
import type { History } from '../providers/provider.js';
import { entryFor, logAttempt } from './log.js';
import { leaseDestination, releaseDestination } from './queue.js';

/** The right to make one attempt. Its delivery's `attempts` counts that attempt, and its `dueAt` is the lease's end. */
export interface Claim {
  integration: Integration;
  delivery: Delivery;
  history: History;
}

/** Undefined if the destination or the delivery has moved on since it was seen. */
export const claimDelivery = (
  { db, clock }: Context,
  destination: string,
  seen: Delivery,
): Promise<Claim | undefined> =>
  db.$transaction(async (tx) => {
    const { id, integrationId, attempts, startedAt } = seen;
    const integration = await lockRow(tx, integrationId, 'forNoKeyUpdate');
    if (integration?.destination !== destination) return undefined;
    const now = clock.now();
    const leasedUntil = await leaseDestination(tx, destination, now);
    if (!leasedUntil) return undefined;

    const [delivery] = await tx.delivery.updateManyAndReturn({
      where: { id, attempts, startedAt, status: 'pending', dueAt: { lte: now } },
      data: {
        attempts: attempts + 1,
        startedAt: now,
        dueAt: leasedUntil,
        ...(startedAt && { unansweredAt: now }),
      },
    });
    if (!delivery) {
      await releaseDestination(tx, destination, leasedUntil, now);
      return undefined;
    }

    if (startedAt) {
      const failure = new DeliveryFailure(
        'The notifier stopped during this attempt, which may have arrived.',
      );
      await logAttempt(
        tx,
        { failure, responseTime: 0, endedAt: startedAt },
        { ...entryFor(seen), nextAttemptAt: now },
      );
    }
    return { integration, delivery, history: await readHistory(tx, integration, delivery) };
  });

async function readHistory(tx: Tx, { provider }: Integration, delivery: Delivery): Promise<History> {
  const { integrationId, findingId, attempts, unansweredAt, doneRecipients } = delivery;
  const own = { attempts: attempts - 1, unansweredAt, doneRecipients };
  if (findingId === null || !keepsTickets(provider)) return own;

  const where = { integrationId, findingId };
  const ticket = await tx.ticket.findUnique({ where: { integrationId_findingId: where } });
  // An unanswered request may have opened a ticket, even if its delivery has been dropped since.
  const { _max: latest } = await tx.delivery.aggregate({ where, _max: { unansweredAt: true } });
  return { ...own, ...latest, ticket: ticket ?? undefined };
}
