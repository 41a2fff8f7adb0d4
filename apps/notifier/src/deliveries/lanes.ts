import { addSeconds, type Timer } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import { type Delivery, Prisma } from '../generated/client.js';
import { ATTEMPT_SECONDS } from '../outbound/outbound.js';

/** How long a lane stays shut after the replica that was using it has died. */
const LEASE_SECONDS = ATTEMPT_SECONDS + 10;

/**
 * Each integration's next delivery, and when it may go. One waits while an earlier one for its finding does. That check
 * is an aggregate because, as a filter, it would let the planner walk the whole backlog when its statistics are stale.
 */
const HEADS = Prisma.sql`
  SELECT lane, head.*, greatest(head.due_at, lanes.free_at) AS at
  FROM integrations LEFT JOIN lanes ON lanes.key = lane
  JOIN LATERAL (
    SELECT id, due_at, position FROM deliveries AS waiting
    WHERE integration_id = integrations.id AND status = 'pending' AND (
      SELECT bool_or(status = 'pending') FROM deliveries
      WHERE (integration_id, finding_id) = (waiting.integration_id, waiting.finding_id) AND position < waiting.position
    ) IS NOT TRUE
    ORDER BY due_at, position LIMIT 1
  ) AS head ON true
  WHERE enabled`;

export const findDueLanes = (tx: Tx, by: Date): Promise<Timer[]> => tx.$queryRaw<Timer[]>`
  SELECT lane AS key, min(at) AS at FROM (${HEADS}) AS heads WHERE at <= ${by} GROUP BY lane`;

export async function findHead(tx: Tx, lane: string): Promise<{ delivery: Delivery; at: Date } | undefined> {
  const [head] = await tx.$queryRaw<{ id: string; at: Date }[]>`
    ${HEADS} AND lane = ${lane} ORDER BY due_at, position LIMIT 1`;
  const delivery = head && (await tx.delivery.findUnique({ where: { id: head.id } }));
  return delivery ? { delivery, at: head.at } : undefined;
}

/** The end of the lease, if the lane was free. */
export async function takeLane(tx: Tx, key: string, now: Date): Promise<Date | undefined> {
  const until = addSeconds(now, LEASE_SECONDS);
  const taken = await tx.$executeRaw`
    INSERT INTO lanes (key, free_at) VALUES (${key}, ${until})
    ON CONFLICT (key) DO UPDATE SET free_at = excluded.free_at WHERE lanes.free_at <= ${now}`;
  return taken > 0 ? until : undefined;
}

/** Does nothing if the lease ran out and somebody else has the lane. */
export async function releaseLane(tx: Tx, key: string, leasedUntil: Date, freeAt: Date): Promise<void> {
  await tx.lane.updateMany({ where: { key, freeAt: leasedUntil }, data: { freeAt } });
}
