import { type ChangeBatch, events, internal } from '@sortie/contracts';
import { addSeconds, anyOf, ask, HOUR, ServiceError } from '@sortie/service-kit';
import { consumer, type Context, kysely, type Tx } from '../context.js';
import type { Integration } from '../generated/client.js';
import type { EndedScan } from '../notices/notice.js';
import { keepsTickets } from '../providers/index.js';
import { describeTarget, findSubscribers, lockSubscribers } from './subscribers.js';
import { type Batch, KEV_EVENT, planFindings } from './plan-findings.js';
import { queuePlanned } from './plan.js';

/** The event says only that there is news. Fetching from a cursor makes repeats and order irrelevant. */
export const onFindingsChanged = consumer(events.findingsChanged, ({ accountid, data }, context) =>
  followChanges(context, accountid, data.targetId),
);

/** Turns whatever is new in a target's feed into deliveries, in its order and once. */
export const followChanges = (context: Context, accountId: string, targetId: string): Promise<void> =>
  context.targetMutex.runExclusive(targetId, async () => {
    while (await planNextBatch(context, accountId, targetId));
  });

async function planNextBatch(context: Context, accountId: string, targetId: string): Promise<boolean> {
  const { db, bus } = context;
  const [oldest] = await findSubscribers(db, accountId);
  if (!oldest) return false;

  const afterVersion = (await db.cursor.findUnique({ where: { targetId } }))?.version ?? 0;
  const since = oldest.enabledSince.toISOString();
  const next = await ask(bus, internal.readNextChanges, { targetId, afterVersion, since });
  const target = next && (await describeTarget(context, accountId, targetId));
  if (!target) return false;

  const scan = await describeScan(context, accountId, next);
  const batch: Batch = { id: `${targetId} v${next.version}`, target, scan, news: next.changes };
  const occurredAt = new Date(next.changedAt);
  await db.$transaction(async (tx) => {
    // Of two replicas that fetched the same batch, one moves the cursor.
    const moved = await kysely(tx)
      .insertInto('cursors')
      .values({ targetId, version: next.version })
      .onConflict((known) =>
        known
          .column('targetId')
          .doUpdateSet({ version: next.version })
          .where('cursors.version', '=', afterVersion),
      )
      .returning('version')
      .executeTakeFirst();
    if (!moved) return;

    for (const subscriber of await lockSubscribers(tx, accountId, occurredAt)) {
      const notified = await findNotifiedVersions(tx, subscriber, batch);
      const spent = await countKevMessages(tx, subscriber, batch, occurredAt);
      await queuePlanned(tx, subscriber, planFindings(subscriber, batch, notified, spent), occurredAt);
    }
  });
  context.wakeDeliveries();
  return true;
}

async function describeScan(
  { bus }: Context,
  accountId: string,
  { scan }: ChangeBatch,
): Promise<EndedScan | null> {
  if (!scan) return null;
  try {
    const { error, incomplete } = await ask(bus, internal.getScanFacts, { accountId, scanId: scan.id });
    return { ...scan, error, incomplete };
  } catch (error) {
    // An import is hidden until a moment after its findings are committed, and is never incomplete.
    if (error instanceof ServiceError && error.code === 'not_found') return { ...scan, error: null };
    throw error;
  }
}

/** A new catalogue gives each target a batch, and together they may send no more single messages than one scan does. */
async function countKevMessages(tx: Tx, { id }: Integration, { news }: Batch, occurredAt: Date) {
  if (news.some(({ change }) => change !== 'known_exploited')) return 0;
  // Several targets' batches are planned at once.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${id}, 0))`;
  const since = addSeconds(occurredAt, -HOUR);
  return tx.delivery.count({
    where: { integrationId: id, event: KEV_EVENT, findingId: { not: null }, occurredAt: { gt: since } },
  });
}

/** A delivery counts however it went: one that failed may have arrived, or may be sent again by hand. */
async function findNotifiedVersions(
  tx: Tx,
  { id, provider }: Integration,
  { news }: Batch,
): Promise<Map<string, number>> {
  if (!keepsTickets(provider)) return new Map();

  const rows = await kysely(tx)
    .selectFrom((eb) =>
      eb
        .selectFrom('deliveries')
        .select(['integrationId', 'findingId', 'findingVersion'])
        .unionAll(
          eb.selectFrom('threads').select(['integrationId', 'findingId', eb.lit(0).as('findingVersion')]),
        )
        .as('notified'),
    )
    .select(({ fn }) => ['findingId', fn.max('findingVersion').as('version')])
    .where('integrationId', '=', id)
    .where('findingId', '=', anyOf(news.map(({ findingId }) => findingId)))
    .groupBy('findingId')
    .$narrowType<{ findingId: string; version: number }>()
    .execute();
  return new Map(rows.map(({ findingId, version }) => [findingId, version]));
}
