import { addSeconds, type Timer } from '@sortie/service-kit';
import { sql } from 'kysely';
import { kysely, type Tx } from '../context.js';
import { ATTEMPT_SECONDS } from '../outbound/outbound.js';

// The stored name of a destination is `lane`, and that of its throttle `lanes`.

/** How long a destination gets nothing after the replica that was sending to it has died. */
const LEASE_SECONDS = ATTEMPT_SECONDS + 10;
/** A literal, so that the planner can use the index of pending deliveries. */
const PENDING = sql.lit('pending' as const);

/**
 * Each integration's next delivery, and when it may go. One waits while an earlier one for its finding does. That check
 * is an aggregate because, as a filter, it would let the planner walk the whole backlog when its statistics are stale.
 */
const nextDeliveries = (tx: Tx) =>
  kysely(tx)
    .selectFrom('integrations')
    .leftJoin('lanes as throttle', 'throttle.key', 'integrations.lane')
    .innerJoinLateral(
      (eb) =>
        eb
          .selectFrom('deliveries as waiting')
          .selectAll()
          .whereRef('waiting.integrationId', '=', 'integrations.id')
          .where('waiting.status', '=', PENDING)
          .where(
            (waiting) =>
              waiting
                .selectFrom('deliveries as earlier')
                .select((row) =>
                  row.fn<boolean>('bool_or', [row('earlier.status', '=', PENDING)]).as('isPending'),
                )
                .whereRef('earlier.integrationId', '=', 'waiting.integrationId')
                .whereRef('earlier.findingId', '=', 'waiting.findingId')
                .whereRef('earlier.position', '<', 'waiting.position'),
            'is not',
            true,
          )
          .orderBy('waiting.dueAt')
          .orderBy('waiting.position')
          .limit(1)
          .as('next'),
      (join) => join.onTrue(),
    )
    .where('integrations.enabled', '=', true)
    .selectAll('next')
    .select(({ fn }) => [
      'integrations.lane',
      fn<Date>('greatest', ['next.dueAt', 'throttle.freeAt']).as('at'),
    ]);

export const findDueDestinations = (tx: Tx, by: Date): Promise<Timer[]> =>
  kysely(tx)
    .selectFrom(nextDeliveries(tx).as('due'))
    .select(({ fn }) => ['lane as key', fn.min('at').as('at')])
    .where('at', '<=', by)
    .groupBy('lane')
    .execute();

export const findNextDelivery = (tx: Tx, destination: string) =>
  nextDeliveries(tx)
    .where('integrations.lane', '=', destination)
    .orderBy('next.dueAt')
    .orderBy('next.position')
    .limit(1)
    .executeTakeFirst();

/** The end of the lease, if the destination was free. */
export async function leaseDestination(tx: Tx, key: string, now: Date): Promise<Date | undefined> {
  const freeAt = addSeconds(now, LEASE_SECONDS);
  const lease = await kysely(tx)
    .insertInto('lanes')
    .values({ key, freeAt })
    .onConflict((taken) => taken.column('key').doUpdateSet({ freeAt }).where('lanes.freeAt', '<=', now))
    .returning('freeAt')
    .executeTakeFirst();
  return lease?.freeAt;
}

/** Does nothing if the lease ran out and another attempt has taken it. */
export async function releaseDestination(
  tx: Tx,
  key: string,
  leasedUntil: Date,
  freeAt: Date,
): Promise<void> {
  await tx.destinationThrottle.updateMany({ where: { key, freeAt: leasedUntil }, data: { freeAt } });
}
