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
    .select((eb) => {
      const runner = jsonBuildObject({
        id: eb.ref('id'),
        name: eb.ref('name'),
        network: eb.ref('network'),
        configuredConcurrency: eb.ref('configuredConcurrency'),
        isStopping: eb.ref('isStopping'),
        lastHeartbeatAt: eb.ref('lastHeartbeatAt'),
        drainingSince: eb.ref('drainingSince'),
        revokedAt: eb.ref('revokedAt'),
      });
      const list = eb.fn.jsonAgg(runner).orderBy('id');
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
