import { anyOf } from '@sortie/service-kit';
import { type Expression, expressionBuilder, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan, Target } from '../generated/client.js';
import type { DB } from '../generated/tables.js';
import type { Settling } from '../lifecycle/settling.js';
import { anyIn, eb, insertFrom, kysely } from '../store/sql.js';
import { isOpenStatus } from '../store/status.js';

/** Each target's changes are made under its lock, so any that it has after a scan gets a higher id than this. */
export const LAST_CHANGE_ID = sql<bigint>`(SELECT coalesce(max(id), 0) FROM status_changes)`;

export const lastScanNumber = (targetId: Expression<string> | string) =>
  sql<number>`(SELECT coalesce(max(number), 0) FROM scans WHERE target_id = ${targetId})`;

/** For a row of `proofs`: the last change of status that had been made when it was proved. */
export const PROVED_AFTER_CHANGE_ID = expressionBuilder<DB, 'proofs'>()
  .selectFrom('scans')
  .select('lastChangeId')
  .whereRef('scans.targetId', '=', 'proofs.targetId')
  .whereRef('number', '=', 'fromNumber');

/** Gives a scan its cursor in its target's history, so that the findings can be read as it left them, however late. */
export async function recordCursor({ tx, scan, target, evidence }: Settling): Promise<void> {
  const db = kysely(tx);
  const nextNumber = eb(lastScanNumber(target.id), '+', 1);
  const { number } = await db
    .updateTable('scans')
    .set({ number: nextNumber, lastChangeId: LAST_CHANGE_ID, targetVersion: target.version })
    .where('id', '=', scan.id)
    .returning((row) => row.ref('number').$notNull().as('number'))
    .executeTakeFirstOrThrow();

  const overturn = db.updateTable('proofs').set({ untilNumber: number }).where('untilNumber', 'is', null);
  // A proof that somebody doubted, by reopening the finding, gives way to this scan's, which is added below.
  if (evidence.coverage) {
    const isDoubted = sql<boolean>`EXISTS (
      SELECT FROM status_changes
      WHERE finding_id = proofs.finding_id AND ${isOpenStatus(sql.ref('toStatus'))} AND id > ${PROVED_AFTER_CHANGE_ID}
    )`;
    const verifiedAt = sql<Date>`(SELECT verified_at FROM target_findings WHERE id = proofs.finding_id)`;
    await overturn
      .where('targetId', '=', target.id)
      .where(isDoubted)
      .where(verifiedAt, '=', evidence.beganAt)
      .execute();
  }

  // Only a scan proves a fix. EXCEPT always hashes or sorts, however stale the statistics are.
  const verified = eb
    .selectFrom('targetFindings')
    .select('id')
    .where((row) => row.and({ targetId: target.id, presence: 'verified_fixed' }));
  const proved = eb
    .selectFrom('proofs')
    .select('findingId as id')
    .where((row) => row.and({ targetId: target.id, untilNumber: null }));
  await overturn.where('findingId', '=', anyIn(proved.except(verified))).execute();
  const unproved = eb.selectFrom('targetFindings').where('id', '=', anyIn(verified.except(proved)));
  await insertFrom(tx, 'proofs', unproved, (row) => ({
    findingId: row.ref('id'),
    targetId: target.id,
    fromNumber: number,
    verifiedAt: row.ref('verifiedAt').$notNull(),
  })).execute();
}

/** Call before moving these appearances, so that earlier cursors keep their order. The target must be locked. */
export async function recordOrder(
  tx: Tx,
  target: Target,
  scan: Scan,
  appearanceIds: string[],
): Promise<void> {
  const { id: targetId, version: targetVersion } = target;
  const moved = eb.selectFrom('scanFindings').where('id', '=', anyOf(appearanceIds));
  await insertFrom(tx, 'formerPlaces', moved, (row) => ({
    appearanceId: row.ref('id'),
    scanId: row.ref('scanId'),
    untilNumber: lastScanNumber(targetId),
    position: row.ref('position'),
    movedAt: row.ref('updatedAt'),
  }))
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  // A retest that is reordered begins to set the order, which may move every finding.
  const all = eb.selectFrom('targetFindings').where('targetId', '=', targetId);
  const revised = scan.isRetest ? all : all.where('fingerprint', 'in', moved.select('fingerprint'));
  await insertFrom(tx, 'findingRevisions', revised, (row) => ({
    findingId: row.ref('id'),
    targetId,
    targetVersion,
  }))
    .onConflict((conflict) => conflict.column('findingId').doUpdateSet({ targetVersion }))
    .execute();
}
