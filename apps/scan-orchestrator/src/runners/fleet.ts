import { jsonBuildObject } from 'kysely/helpers/postgres';
import { kysely, type Tx } from '../context.js';

/** What decides whether a runner can take a scan. */
export type FleetRunner = Awaited<ReturnType<typeof loadFleet>>[number];

const toDate = (text: string | null): Date | null => (text === null ? null : new Date(text));

/**
 * An account's runners, by id. Creating or claiming a scan reads them all under the licence's lock, so they come as one
 * JSON text, which for a thousand takes a tenth of the time of Prisma's rows.
 */
export async function loadFleet(tx: Tx, accountId: string) {
  const { runners } = await kysely(tx)
    .selectFrom('runners')
    .select(({ fn, ref }) => {
      const runner = jsonBuildObject({
        id: ref('id'),
        name: ref('name'),
        network: ref('network'),
        configuredConcurrency: ref('configuredConcurrency'),
        isStopping: ref('isStopping'),
        lastHeartbeatAt: ref('lastHeartbeatAt'),
        drainingSince: ref('drainingSince'),
        revokedAt: ref('revokedAt'),
      });
      const list = fn.jsonAgg(runner).orderBy('id');
      return list.$castTo<NonNullable<typeof runner.expressionType>[] | null>().as('runners');
    })
    .where('accountId', '=', accountId)
    .executeTakeFirstOrThrow();

  return (runners ?? []).map((runner) => ({
    ...runner,
    lastHeartbeatAt: new Date(runner.lastHeartbeatAt),
    drainingSince: toDate(runner.drainingSince),
    revokedAt: toDate(runner.revokedAt),
  }));
}
