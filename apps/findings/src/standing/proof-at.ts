import { IMPORT_ENGINE } from '@sortie/contracts';
import { Prisma } from '../generated/client.js';
import { iso, isOpenStatus } from '../reading/fragments.js';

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
  EXISTS (
    SELECT FROM scans AS sighting, scans AS file
    WHERE sighting.id = found.scan_id AND file.target_id = known.target_id
      AND file.number > sighting.number AND file.number <= ${scanNumber}
      AND found.tool = ANY (file.tools) AND file.last_change_id >= triage.decision_id
      AND NOT EXISTS (SELECT FROM scan_findings WHERE (scan_id, fingerprint) = (file.id, known.fingerprint))
      AND NOT EXISTS (
        SELECT FROM scans WHERE (target_id, file_hash) = (file.target_id, file.file_hash) AND number < sighting.number
      )
  ) AND NOT EXISTS (
    SELECT FROM scan_findings AS seen JOIN scans ON scans.id = seen.scan_id
    WHERE (seen.target_id, seen.fingerprint) = (known.target_id, known.fingerprint)
      AND scans.number <= ${scanNumber} AND scans.engine <> ${IMPORT_ENGINE}
  )`;
