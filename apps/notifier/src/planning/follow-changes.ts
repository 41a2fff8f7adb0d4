import { type ChangeBatch, events, internal } from '@sortie/contracts';
import { ask, ServiceError } from '@sortie/service-kit';
import { consumer, type Context, type Tx } from '../context.js';
import type { Integration } from '../generated/client.js';
import type { EndedScan } from '../notices/notice.js';
import { keepsThreads } from '../providers/index.js';
import { describeTarget, findListeners, lockListeners } from './listeners.js';
import { type Batch, planFindings } from './plan-findings.js';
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
  const [longestListening] = await findListeners(db, accountId);
  if (!longestListening) return false;

  const afterVersion = (await db.cursor.findUnique({ where: { targetId } }))?.version ?? 0;
  const since = longestListening.enabledSince.toISOString();
  const next = await ask(bus, internal.readNextChanges, { targetId, afterVersion, since });
  const target = next && (await describeTarget(context, accountId, targetId));
  if (!target) return false;

  const scan = await describeScan(context, accountId, next);
  const batch: Batch = { id: `${targetId} v${next.version}`, target, scan, news: next.changes };
  const occurredAt = new Date(next.changedAt);
  await db.$transaction(async (tx) => {
    // Of two replicas that fetched the same batch, one moves the cursor.
    const moved = await tx.$executeRaw`
      INSERT INTO cursors (target_id, version) VALUES (${targetId}::uuid, ${next.version})
      ON CONFLICT (target_id) DO UPDATE SET version = excluded.version WHERE cursors.version = ${afterVersion}`;
    if (moved === 0) return;

    for (const listener of await lockListeners(tx, accountId, occurredAt)) {
      const planned = planFindings(listener, batch, await findTold(tx, listener, batch));
      await queuePlanned(tx, listener, planned, occurredAt);
    }
  });
  context.wakeLanes();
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

/** A delivery counts however it went: one that failed may have arrived, or may be sent again by hand. */
async function findTold(
  tx: Tx,
  { id, provider }: Integration,
  { news }: Batch,
): Promise<Map<string, number>> {
  if (!keepsThreads(provider)) return new Map();

  const ids = news.map(({ findingId }) => findingId);
  const rows = await tx.$queryRaw<{ findingId: string; version: number }[]>`
    SELECT finding_id AS "findingId", max(version) AS version
    FROM (
      SELECT integration_id, finding_id, finding_version AS version FROM deliveries
      UNION ALL
      SELECT integration_id, finding_id, 0 FROM threads
    ) AS told
    WHERE integration_id = ${id}::uuid AND finding_id = ANY (${ids}::uuid[])
    GROUP BY finding_id`;
  return new Map(rows.map(({ findingId, version }) => [findingId, version]));
}
