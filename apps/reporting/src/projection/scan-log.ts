import { type ScanNote, sourceOf } from '../composition/scan-notes.js';
import type { Tx } from '../context.js';
import { asJson } from '../stored.js';

export async function logScan(tx: Tx, targetId: string, note: ScanNote): Promise<void> {
  await tx.scan.create({
    data: {
      targetId,
      number: note.number,
      isCompleted: note.outcome === 'completed',
      source: sourceOf(note),
      note: asJson(note),
    },
  });
}

/** All that `toScanRecord` could pick, so that a long history is not read for each report. */
export async function readScanLog(db: Tx, targetId: string): Promise<ScanNote[]> {
  const rows = await db.$queryRaw<{ note: ScanNote }[]>`
    WITH own AS (SELECT number, is_completed, source FROM scans WHERE target_id = ${targetId}::uuid)
    SELECT note FROM scans WHERE target_id = ${targetId}::uuid AND number IN (
      SELECT max(number) FROM own
      UNION SELECT max(number) FROM own WHERE is_completed GROUP BY source
      UNION (SELECT number FROM own WHERE is_completed ORDER BY number DESC LIMIT 2)
    )`;
  return rows.map(({ note }) => note);
}
