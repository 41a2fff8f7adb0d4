import type { FileTriage } from '@sortie/scan-formats';
import { announceSightings } from '../announcing/announce-sightings.js';
import { JOIN_KNOWN, TAKES_FILE_TRIAGE } from '../reading/fragments.js';
import { isFixedInFile } from '../target-findings.js';
import { changeStatus } from '../triage/change-status.js';
import { addAppearances, FIXED_AT } from './appearances.js';
import type { Settling } from './settling.js';

/** Settles what a scan found. A sighting is evidence however its scan ended. */
export async function settleSightings(settling: Settling) {
  const { tx, context, scan, target, file, mayChangeStatus } = settling;
  const { total, unknown, closed, regressedIds, worseIds } = await recordVerdicts(settling);
  if (!scan.preview) await addAppearances(settling);

  if (mayChangeStatus) {
    const reopening = regressedIds.map((id) => ({
      id,
      to: 'open' as const,
      note: 'Found again after the fix.',
    }));
    await changeStatus(tx, context, target, reopening, { type: 'scan', id: scan.id });
    if (file) await applyFileTriage(settling);
    await announceSightings(settling, worseIds);
  }
  return {
    new: unknown,
    seenAgain: total - unknown,
    reopened: regressedIds.length,
    closed: file?.firstImportedAt ? 0 : closed,
  };
}

/**
 * Returns counts, the `fixed` findings that came back, and the appearances that rose to critical or high.
 * A scan that began before a fix says nothing of it.
 */
async function recordVerdicts({ tx, scan, evidence: { beganAt } }: Settling) {
  const isFixed = isFixedInFile('found');
  const [tally] = await tx.$queryRaw<
    [{ total: number; unknown: number; closed: number; regressedIds: string[]; worseIds: string[] }]
  >`
    WITH sightings AS (
      SELECT
        found.id, known.id AS known_id, known.user_status, coalesce(known.appearance_count, 0) = 0 AS is_unknown,
        ${isFixed} AS is_fixed_in_file, ${FIXED_AT} <= ${beganAt} AND NOT ${isFixed} AS is_back,
        ${isFixed} AND known.done_at IS NULL AND ${TAKES_FILE_TRIAGE} AS is_closed,
        found.severity < known.severity AND found.severity <= 'high' AS is_worse
      FROM scan_findings AS found ${JOIN_KNOWN} WHERE found.scan_id = ${scan.id}::uuid
    ), recorded AS (
      INSERT INTO verdicts (scan_id, appearance_id, change, reason)
      SELECT
        ${scan.id}::uuid, id,
        CASE
          WHEN is_fixed_in_file THEN 'not_retested' WHEN is_unknown THEN 'new' WHEN is_back THEN 'regressed' ELSE 'still_present'
        END::change,
        CASE WHEN is_fixed_in_file THEN 'fixed_in_file' END
      FROM sightings
    )
    SELECT
      count(*)::int AS total, count(*) FILTER (WHERE is_unknown)::int AS unknown,
      count(*) FILTER (WHERE is_closed AND NOT is_unknown)::int AS closed,
      coalesce(json_agg(DISTINCT known_id) FILTER (WHERE is_back AND user_status = 'fixed'), '[]') AS "regressedIds",
      coalesce(json_agg(id) FILTER (WHERE is_worse), '[]') AS "worseIds"
    FROM sightings`;
  return tally;
}

async function applyFileTriage({ tx, context, scan, target }: Settling): Promise<void> {
  const rows = await tx.$queryRaw<{ id: string; triage: FileTriage }[]>`
    SELECT known.id, found.file_triage AS triage
    FROM scan_findings AS found ${JOIN_KNOWN}
    WHERE found.scan_id = ${scan.id}::uuid AND found.file_triage->>'status' <> known.user_status::text
      AND ${TAKES_FILE_TRIAGE}`;

  const changes = rows.map(({ id, triage: { status, note, acceptedUntil } }) => ({
    id,
    to: status,
    acceptedUntil,
    note: note ?? 'The imported file gives it this status.',
  }));
  await changeStatus(tx, context, target, changes, { type: 'scan', id: scan.id });
}
