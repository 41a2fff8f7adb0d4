import { events, type FindingChange } from '@sortie/contracts';
import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import { Prisma, type Target } from '../generated/client.js';

/** As long as a delivery's log: news that the notifier has not fetched by then is no news. */
const KEEP_SECONDS = 30 * DAY;

export interface Change {
  findingId: string;
  change: FindingChange;
}

/**
 * Adds to the target's feed of changes, with each finding as it is now. Within a transaction a finding has one entry,
 * and the last word wins: `regressed` over `reopened`, and `verified_fixed` over `closed`. The target must be locked.
 */
export async function recordChanges(
  tx: Tx,
  context: Context,
  target: Target,
  changes: Change[],
  scanId: string | undefined,
): Promise<void> {
  if (changes.length === 0) return;
  const source = Prisma.sql`
    json_to_recordset(${JSON.stringify(changes)}::text::json) AS given ("findingId" uuid, change finding_change_kind)
    JOIN LATERAL (SELECT * FROM target_findings WHERE id = given."findingId" LIMIT 1) AS known ON true`;
  await tx.$executeRaw(insertChanges(context, target, source, scanId));
  await announceChanges(tx, context, target);
}

/** The statement alone. `source` follows `FROM`, and has a `change` and its finding, `known`. */
export const insertChanges = (
  { clock }: Context,
  target: Target,
  source: Prisma.Sql,
  scanId: string | undefined,
) => Prisma.sql`
  INSERT INTO finding_changes (
    target_id, target_version, finding_id, change, scan_id, appearance_id, version, severity, user_status, created_at
  )
  SELECT
    ${target.id}::uuid, ${target.version}::int, known.id, change, ${scanId ?? null}::uuid, known.latest_appearance_id,
    known.version, known.severity, known.user_status, ${clock.now()}::timestamptz
  FROM ${source}
  ON CONFLICT (target_id, target_version, finding_id) DO UPDATE
    SET (change, version, user_status) = (excluded.change, excluded.version, excluded.user_status)`;

export const announceChanges = (tx: Tx, { outbox }: Context, target: Target): Promise<void> =>
  outbox.add(tx, target.accountId, events.findingsChanged, [{ targetId: target.id }]);

export async function pruneChanges({ db, clock }: Context): Promise<void> {
  await db.findingChange.deleteMany({ where: { createdAt: { lt: addSeconds(clock.now(), -KEEP_SECONDS) } } });
}
