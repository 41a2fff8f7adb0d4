import type { Tx } from '../context.js';
import { Prisma } from '../generated/client.js';
import type { Settling } from '../lifecycle/settling.js';
import { wasReopenedSinceProof } from './proof-at.js';

/** Each target's changes are made under its lock, so any that it has later gets a higher id than this. */
export const LAST_CHANGE_ID = Prisma.sql`(SELECT coalesce(max(id), 0) FROM status_changes)`;

/** Gives a scan its place in its target's history, so that the findings can be read as it left them, however late. */
export async function recordCursor({ tx, scan, target, evidence }: Settling): Promise<void> {
  const [{ number }] = await tx.$queryRaw<[{ number: number }]>`
    UPDATE scans SET
      number = (SELECT coalesce(max(number), 0) + 1 FROM scans WHERE target_id = ${target.id}::uuid),
      last_change_id = ${LAST_CHANGE_ID}, target_version = ${target.version}
    WHERE id = ${scan.id}::uuid RETURNING number`;

  // A proof that somebody doubted gives way to this scan's, which the next statement adds.
  if (evidence.coverage) {
    await tx.$executeRaw`
      UPDATE proofs SET until_number = ${number}
      WHERE target_id = ${target.id}::uuid AND until_number IS NULL AND ${wasReopenedSinceProof(LAST_CHANGE_ID)}
        AND (SELECT verified_at FROM target_findings WHERE id = proofs.finding_id) = ${evidence.beganAt}`;
  }

  // Only a scan proves a fix. EXCEPT always hashes or sorts, however stale the statistics are.
  await tx.$executeRaw`
    WITH verified AS (
      SELECT id FROM target_findings WHERE target_id = ${target.id}::uuid AND presence = 'verified_fixed'
    ), proved AS (
      SELECT finding_id FROM proofs WHERE target_id = ${target.id}::uuid AND until_number IS NULL
    ), overturned AS (
      UPDATE proofs SET until_number = ${number}
      WHERE finding_id = ANY (ARRAY(TABLE proved EXCEPT TABLE verified)) AND until_number IS NULL
    )
    INSERT INTO proofs (finding_id, target_id, from_number, verified_at)
    SELECT id, target_id, ${number}::int, verified_at FROM target_findings
    WHERE id = ANY (ARRAY(TABLE verified EXCEPT TABLE proved))`;
}

/** Call before moving these appearances, so that past moments keep their order. The target must be locked. */
export async function recordPlaces(tx: Tx, targetId: string, appearanceIds: string[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO former_places (appearance_id, scan_id, until_number, position, moved_at)
    SELECT id, scan_id, (SELECT max(number) FROM scans WHERE target_id = ${targetId}::uuid), position, updated_at
    FROM scan_findings WHERE id = ANY (${appearanceIds}::uuid[])
    ON CONFLICT DO NOTHING`;
}
