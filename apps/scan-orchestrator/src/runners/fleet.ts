import { expressionBuilder, sql } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { kysely, type Tx } from '../context.js';
import type { DB } from '../generated/tables.js';

/** What decides whether a runner can take a scan. */
export type FleetRunner = Awaited<ReturnType<typeof loadFleet>>[number];

const eb = expressionBuilder<DB, 'runners'>();

const RUNNER = jsonBuildObject({
  id: eb.ref('id'),
  name: eb.ref('name'),
  network: eb.ref('network'),
  configuredConcurrency: eb.ref('configuredConcurrency'),
  isStopping: eb.ref('isStopping'),
  lastHeartbeatAt: eb.ref('lastHeartbeatAt'),
  drainingSince: eb.ref('drainingSince'),
  revokedAt: eb.ref('revokedAt'),
});

const toDate = (text: string | null): Date | null => (text === null ? null : new Date(text));

/**
 * An account's runners, by id. Creating or claiming a scan reads them all under the licence's lock. As one JSON text
 * rather than Prisma's rows, a thousand took the `claims` benchmark from about 450 ms to 300.
 */
export async function loadFleet(tx: Tx, accountId: string) {
  const { json } = await kysely(tx)
    .selectFrom('runners')
    .select(sql<string>`coalesce(json_agg(${RUNNER} ORDER BY id), '[]')::text`.as('json'))
    .where('accountId', '=', accountId)
    .executeTakeFirstOrThrow();
  return (JSON.parse(json) as NonNullable<typeof RUNNER.expressionType>[]).map((runner) => ({
    ...runner,
    lastHeartbeatAt: new Date(runner.lastHeartbeatAt),
    drainingSince: toDate(runner.drainingSince),
    revokedAt: toDate(runner.revokedAt),
  }));
}
