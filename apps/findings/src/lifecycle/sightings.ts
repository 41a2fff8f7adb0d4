import type { UserStatus } from '@sortie/contracts';
import type { FileTriage } from '@sortie/scan-formats';
import { announceReopened, announceSightings } from '../announcing/alerts.js';
import { JOIN_KNOWN, TAKES_FILE_TRIAGE } from '../reading/fragments.js';
import { isFixedInFile } from '../target-findings.js';
import { changeStatus } from '../triage/change-status.js';
import { addAppearances, undoesFix } from './appearances.js';
import type { Settling } from './settling.js';

/** Settles what a scan found. A sighting is evidence however its scan ended. */
export async function settleSightings(settling: Settling) {
  const { tx, context, scan, target, file, mayChangeStatus } = settling;
  const { total, unknown, closed, regressedIds, undismissedIds, worseIds } = await recordVerdicts(settling);
  if (!scan.preview) await addAppearances(settling);

  if (mayChangeStatus) {
    const reopening = regressedIds.map((id) => ({
      id,
      to: 'open' as const,
      note: 'Found again after the fix.',
    }));
    await changeStatus(tx, context, target, reopening, { type: 'scan', id: scan.id });
  }
  if (!scan.preview) {
    // Of a repeated file's triage, only the end of a dismissal is not withheld.
    if (file) await applyFileTriage(settling);
    if (mayChangeStatus) await announceSightings(settling, worseIds);
    await announceReopened(tx, context, target, undismissedIds, scan.id);
  }
  return {
    new: unknown,
    seenAgain: total - unknown,
    reopened: regressedIds.length + undismissedIds.length,
    closed,
  };
}

interface Tally {
  total: number;
  unknown: number;
  closed: number;
  /** The `fixed` findings that came back. */
  regressedIds: string[];
  /** The findings that a file dismissed, and this one does not. */
  undismissedIds: string[];
  /** The appearances that rose to critical or high. */
  worseIds: string[];
}

async function recordVerdicts(settling: Settling): Promise<Tally> {
  const { tx, scan } = settling;
  const isFixed = isFixedInFile('found');
  const [tally] = await tx.$queryRaw<[Tally]>`
    WITH sightings AS (
      SELECT
        found.id, known.id AS known_id, known.user_status, coalesce(known.appearance_count, 0) = 0 AS is_unknown,
        ${isFixed} AS is_fixed_in_file, ${undoesFix('found', settling)} AND NOT ${isFixed} AS is_back,
        ${isFixed} AND known.done_at IS NULL AND ${TAKES_FILE_TRIAGE} AS is_closed,
        found.file_triage->>'status' = 'open' AS is_undismissed,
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
      coalesce(json_agg(DISTINCT known_id) FILTER (WHERE is_undismissed), '[]') AS "undismissedIds",
      coalesce(json_agg(id) FILTER (WHERE is_worse), '[]') AS "worseIds"
    FROM sightings`;
  return tally;
}

/** `open` ends a dismissal. */
type WeighedTriage = Omit<FileTriage, 'status'> & { status: UserStatus };

async function applyFileTriage({ tx, context, scan, target }: Settling): Promise<void> {
  const rows = await tx.$queryRaw<{ id: string; triage: WeighedTriage }[]>`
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
