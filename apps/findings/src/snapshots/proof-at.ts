import { IMPORT_ENGINE } from '@sortie/contracts';
import { Prisma } from '../generated/client.js';
import { iso, isOpenStatus } from '../reading/fragments.js';
import { appearancesBy } from './appearances-at.js';

// What shows that the finding `known` is gone, at a moment.

const happenedSinceProof = (change: Prisma.Sql) => Prisma.sql`
  EXISTS (
    SELECT FROM status_changes
    WHERE finding_id = proofs.finding_id AND ${change}
      AND id > (SELECT last_change_id FROM scans WHERE (target_id, number) = (proofs.target_id, proofs.from_number))
  )`;

/** Of a row of `proofs`. Whoever reopened the finding doubted the proof, and closing it again does not restore that. */
export const wasReopenedSinceProof = (lastChangeId: Prisma.Sql | number) =>
  happenedSinceProof(Prisma.sql`${isOpenStatus('to_status')} AND id <= ${lastChangeId}::bigint`);

/** At most one row: a scan's proof, unless a later scan or a person's retest has found the weakness again. */
export const proofAt = (scanNumber: number, lastChangeId: number) => Prisma.sql`
  SELECT ${iso('verified_at')} AS verified_at, NOT ${wasReopenedSinceProof(lastChangeId)} AS is_undoubted
  FROM proofs
  WHERE finding_id = known.id AND from_number <= ${scanNumber} AND (until_number <= ${scanNumber}) IS NOT TRUE
    AND NOT ${happenedSinceProof(Prisma.sql`retest = 'still_present' AND id <= ${lastChangeId}::bigint`)}
  LIMIT 1`;

/**
 * Whether a file of its tool has left it out, in the import that closed it or a later one. `found` is its latest
 * appearance. A repeat of an older file is no news, and what a runner has seen takes a runner to retest.
 */
export const isDroppedByItsTool = (scanNumber: number) => Prisma.sql`
  (
    SELECT appeared.is_only_in_files AND EXISTS (
      SELECT FROM scans AS file
      WHERE file.target_id = known.target_id AND file.number > appeared.latest AND file.number <= ${scanNumber}
        AND found.tool = ANY (file.tools) AND file.last_change_id >= triage.decision_id
        AND file.id <> ALL (appeared.scan_ids)
        AND NOT EXISTS (
          SELECT FROM scans WHERE (target_id, file_hash) = (file.target_id, file.file_hash) AND number < appeared.latest
        )
    )
    FROM (
      SELECT
        array_agg(scan.id) AS scan_ids, bool_and(scan.engine = ${IMPORT_ENGINE}) AS is_only_in_files,
        max(scan.number) FILTER (WHERE seen.id = found.id) AS latest
      FROM ${appearancesBy(scanNumber)}
    ) AS appeared
  )`;
