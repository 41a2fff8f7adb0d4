import { anyOf } from '@sortie/service-kit';
import { type Expression, expressionBuilder, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan, Target } from '../generated/client.js';
import type { DB } from '../generated/tables.js';
import type { Settling } from '../lifecycle/settling.js';
import { insertFrom, kysely } from '../store/sql.js';

/** Each target's changes are made under its lock, so any that it has after a scan gets a higher id than this. */
export const LAST_CHANGE_ID = expressionBuilder<DB>()
  .selectFrom('statusChanges')
  .select((eb) => eb.fn.coalesce(eb.fn.max('id'), eb.lit(0)).$castTo<bigint>().as('id'));

/** Read whole first, so that stale statistics cannot make it a loop. */
const anyIn = (query: Expression<{ id: string }>) => sql<string>`ANY (ARRAY${query})`;

const lastScanNumber = async (tx: Tx, targetId: string) =>
  (await tx.scan.aggregate({ where: { targetId }, _max: { number: true } }))._max.number ?? 0;

/** Gives a scan its cursor in its target's history, so that the findings can be read as it left them, however late. */
export async function recordCursor({ tx, scan, target, evidence }: Settling): Promise<void> {
  const db = kysely(tx);
  const number = (await lastScanNumber(tx, target.id)) + 1;
  await db
    .updateTable('scans')
    .set({ number, lastChangeId: LAST_CHANGE_ID, targetVersion: target.version })
    .where('id', '=', scan.id)
    .execute();

  const overturn = db.updateTable('proofs').set({ untilNumber: number }).where('untilNumber', 'is', null);
  // A proof that somebody doubted, by reopening the finding, gives way to this scan's, which is added below.
  if (evidence.coverage) {
    await overturn
      .where('targetId', '=', target.id)
      .where((eb) => {
        const provedAfter = eb
          .selectFrom('scans')
          .select('lastChangeId')
          .whereRef('scans.targetId', '=', 'proofs.targetId')
          .whereRef('number', '=', 'fromNumber');
        const reopenings = eb
          .selectFrom('statusChanges')
          .whereRef('statusChanges.findingId', '=', 'proofs.findingId')
          .where('toStatus', 'in', ['open', 'in_progress'])
          .where('statusChanges.id', '>', provedAfter);
        const verifiedAt = eb
          .selectFrom('targetFindings')
          .select('targetFindings.verifiedAt')
          .whereRef('id', '=', 'findingId');
        return eb.and([eb.exists(reopenings), eb(verifiedAt, '=', evidence.beganAt)]);
      })
      .execute();
  }

  // Only a scan proves a fix. EXCEPT always hashes or sorts, however stale the statistics are.
  const verified = db
    .selectFrom('targetFindings')
    .select('id')
    .where('targetId', '=', target.id)
    .where('presence', '=', 'verified_fixed');
  const proved = db
    .selectFrom('proofs')
    .select('findingId as id')
    .where('targetId', '=', target.id)
    .where('untilNumber', 'is', null);
  await overturn.where('findingId', '=', anyIn(proved.except(verified))).execute();
  const unproved = db.selectFrom('targetFindings').where('id', '=', anyIn(verified.except(proved)));
  await insertFrom(tx, 'proofs', unproved, (eb) => ({
    findingId: eb.ref('id'),
    targetId: eb.ref('targetId'),
    fromNumber: number,
    verifiedAt: eb.ref('verifiedAt').$notNull(),
  })).execute();
}

/** Call before moving these appearances, so that earlier cursors keep their order. The target must be locked. */
export async function recordOrder(
  tx: Tx,
  { id: targetId, version: targetVersion }: Target,
  scan: Scan,
  appearanceIds: string[],
): Promise<void> {
  const db = kysely(tx);
  const moved = db.selectFrom('scanFindings').where('id', '=', anyOf(appearanceIds));
  const untilNumber = await lastScanNumber(tx, targetId);
  await insertFrom(tx, 'formerPlaces', moved, (eb) => ({
    appearanceId: eb.ref('id'),
    scanId: eb.ref('scanId'),
    untilNumber,
    position: eb.ref('position'),
    movedAt: eb.ref('updatedAt'),
  }))
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  // A retest that is reordered begins to set the order, which may move every finding.
  const all = db.selectFrom('targetFindings').where('targetId', '=', targetId);
  const revised = scan.isRetest ? all : all.where('fingerprint', 'in', moved.select('fingerprint'));
  await insertFrom(tx, 'findingRevisions', revised, (eb) => ({
    findingId: eb.ref('id'),
    targetId,
    targetVersion,
  }))
    .onConflict((conflict) => conflict.column('findingId').doUpdateSet({ targetVersion }))
    .execute();
}
