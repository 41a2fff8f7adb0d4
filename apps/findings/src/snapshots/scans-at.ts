import type { Tx } from '../context.js';

/** The scans that decide how a target's findings read at a moment. */
export interface DecidingScans {
  completedId: string | null;
  /** The latest completed scan, passing over a retest unless somebody has set its order. */
  orderingId: string | null;
  /** Those that did not complete since the completed scan before the latest. No snapshot has told their news. */
  unfinishedIds: string[];
}

export async function scansAt(
  tx: Tx,
  targetId: string,
  scanNumber: number,
  isPresent: boolean,
): Promise<DecidingScans> {
  const [scans] = await tx.$queryRaw<[DecidingScans]>`
    WITH settled AS (
      SELECT id, number, is_retest, outcome = 'completed' AS is_completed FROM scans
      WHERE target_id = ${targetId}::uuid AND number <= ${scanNumber}
    )
    SELECT
      (SELECT id FROM settled WHERE is_completed ORDER BY number DESC LIMIT 1) AS "completedId",
      (
        SELECT id FROM settled
        WHERE is_completed AND (
          NOT is_retest
          OR EXISTS (SELECT FROM former_places WHERE scan_id = settled.id AND (${isPresent} OR until_number < ${scanNumber}))
        )
        ORDER BY number DESC LIMIT 1
      ) AS "orderingId",
      ARRAY(
        SELECT id::text FROM settled
        WHERE NOT is_completed
          AND number > coalesce((SELECT number FROM settled WHERE is_completed ORDER BY number DESC OFFSET 1 LIMIT 1), 0)
      ) AS "unfinishedIds"`;
  return scans;
}
