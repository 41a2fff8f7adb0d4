import type { Tx } from '../context.js';
import type { Runner } from '../generated/client.js';

/** What decides whether a runner can take a scan. */
export type FleetRunner = Pick<
  Runner,
  | 'id'
  | 'name'
  | 'network'
  | 'configuredConcurrency'
  | 'lastHeartbeatAt'
  | 'drainingSince'
  | 'isStopping'
  | 'revokedAt'
>;

type Row = [string, string, string, number, boolean, number, string | null, string | null];

const toDate = (text: string | null): Date | null => (text === null ? null : new Date(text));

/**
 * An account's runners, by id. Creating or claiming a scan reads them all under the licence's lock, so they come as one
 * JSON text, which for a thousand takes a tenth of the time of Prisma's rows.
 */
export async function loadFleet(tx: Tx, accountId: string): Promise<FleetRunner[]> {
  const [{ json }] = await tx.$queryRaw<[{ json: string }]>`
    SELECT coalesce(json_agg(json_build_array(
      id, name, network, configured_concurrency, is_stopping, (date_part('epoch', last_heartbeat_at) * 1000)::bigint,
      draining_since, revoked_at
    ) ORDER BY id), '[]')::text AS json
    FROM runners WHERE account_id = ${accountId}::uuid`;

  return (JSON.parse(json) as Row[]).map(
    ([id, name, network, configuredConcurrency, isStopping, heartbeatMs, drainingSince, revokedAt]) => ({
      id,
      name,
      network,
      configuredConcurrency,
      isStopping,
      lastHeartbeatAt: new Date(heartbeatMs),
      drainingSince: toDate(drainingSince),
      revokedAt: toDate(revokedAt),
    }),
  );
}
