import { IMPORT_ENGINE } from '@sortie/contracts';
import type { FileTriage } from '@sortie/scan-formats';
import { Prisma } from '../generated/client.js';
import { JOIN_KNOWN, LOCATIONS } from '../reading/fragments.js';
import { insertTargetFindings, IS_FIXED_IN_FILE } from '../target-findings.js';
import { changeStatus } from '../triage/change-status.js';
import { dueDaysOf } from '../triage/due-days.js';
import type { Settling } from './settling.js';

/** Since when `known` counts as fixed: by a scan's evidence, else by somebody's word. Null with neither. */
const FIXED_AT = Prisma.sql`coalesce(known.verified_at, CASE WHEN known.user_status = 'fixed' THEN known.done_at END)`;

const FIRST_SIGHTING = 'first_seen_scan_id, first_seen_at';
const LAST_SIGHTING = 'latest_appearance_id, severity, last_seen_scan_id, last_seen_at';

/** Settles what a scan found. A sighting is evidence however its scan ended. */
export async function settleSightings(settling: Settling) {
  const { tx, context, scan, target, file, mayChangeStatus } = settling;
  const { total, unknown, regressedIds } = await recordVerdicts(settling);
  if (!scan.preview) await addAppearances(settling);

  if (mayChangeStatus) {
    const actor = { type: 'scan', id: scan.id } as const;
    const note = 'Found again after the fix.';
    await changeStatus(
      tx,
      context,
      target,
      regressedIds.map((id) => ({ id, to: 'open', note })),
      actor,
    );
    if (file) await changeStatus(tx, context, target, await triageInFile(settling), actor);
  }
  return { new: unknown, seenAgain: total - unknown, reopened: regressedIds.length };
}

/** Returns counts, and the `fixed` findings that came back. A scan that began before a fix says nothing of it. */
async function recordVerdicts({ tx, scan, beganAt }: Settling) {
  const [tally] = await tx.$queryRaw<[{ total: number; unknown: number; regressedIds: string[] }]>`
    WITH sightings AS (
      SELECT
        found.id, known.id AS known_id, known.user_status, coalesce(known.appearance_count, 0) = 0 AS is_unknown,
        ${IS_FIXED_IN_FILE} AS is_fixed_in_file, ${FIXED_AT} <= ${beganAt} AND NOT ${IS_FIXED_IN_FILE} AS is_back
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
      coalesce(json_agg(DISTINCT known_id) FILTER (WHERE is_back AND user_status = 'fixed'), '[]') AS "regressedIds"
    FROM sightings`;
  return tally;
}

/** Scans may settle out of order, so first and last go by when each saw the finding. */
async function addAppearances({ tx, scan, facts, file, beganAt }: Settling): Promise<void> {
  // A file has no engine or login, and must not take a finding from the engine that can retest it.
  const lastSighting = file ? LAST_SIGHTING : `${LAST_SIGHTING}, engine, login`;
  const isLatest = Prisma.sql`excluded.last_seen_at >= known.last_seen_at`;
  const isPartial = scan.isRetest || scan.outcome !== 'completed' || facts.lostLogin;
  const isPresent = Prisma.sql`excluded.presence = 'present' AND (${FIXED_AT} > ${beganAt}) IS NOT TRUE`;
  const outgrowsDismissal = Prisma.sql`
    (known.user_status IN ('accepted_risk', 'false_positive') AND excluded.severity < known.triaged_severity)`;

  await tx.$executeRaw`
    ${insertTargetFindings(scan, 1, await dueDaysOf(tx, scan.accountId))}
    ON CONFLICT (target_id, fingerprint) DO UPDATE SET
      appearance_count = known.appearance_count + 1,
      version = known.version + 1,
      ${takeWhen(FIRST_SIGHTING, Prisma.sql`excluded.first_seen_at < known.first_seen_at`)},
      ${takeWhen(lastSighting, isLatest)},
      earlier_locations = CASE
        WHEN NOT ${isLatest} THEN known.earlier_locations
        WHEN ${isPartial} THEN (SELECT ${LOCATIONS} FROM scan_findings AS found WHERE id = known.latest_appearance_id)
        ELSE '{}'
      END,
      presence = CASE WHEN ${isPresent} THEN 'present' ELSE known.presence END,
      verified_at = CASE WHEN ${isPresent} THEN NULL ELSE known.verified_at END,
      needs_review = known.needs_review OR ${outgrowsDismissal},
      archived_at = CASE WHEN ${outgrowsDismissal} AND NOT known.needs_review THEN NULL ELSE known.archived_at END,
      due_at = CASE
        WHEN known.appearance_count = 0 THEN excluded.due_at
        WHEN known.done_at IS NULL AND excluded.severity < known.severity THEN least(known.due_at, excluded.due_at)
        ELSE known.due_at
      END`;
}

/** Sets columns to this scan's values where the condition holds, or where the finding has had no appearance yet. */
const takeWhen = (columns: string, condition: Prisma.Sql) => Prisma.sql`
  (${Prisma.raw(columns)}) = (
    SELECT ${Prisma.raw(columns)}
    FROM (SELECT (CASE WHEN ${condition} OR known.appearance_count = 0 THEN excluded ELSE known END).*) AS chosen
  )`;

/** A file may triage only open findings that came from a file, and that no person has triaged. */
async function triageInFile({ tx, context, scan }: Settling) {
  const rows = await tx.$queryRaw<{ id: string; triage: FileTriage }[]>`
    SELECT known.id, found.file_triage AS triage FROM scan_findings AS found ${JOIN_KNOWN}
    WHERE found.scan_id = ${scan.id}::uuid AND found.file_triage->>'status' <> known.user_status::text
      AND known.done_at IS NULL AND known.engine = ${IMPORT_ENGINE}
      AND NOT EXISTS (SELECT FROM status_changes WHERE finding_id = known.id AND actor_type = 'api_key')`;

  return rows
    .filter(
      ({ triage: { acceptedUntil } }) => !acceptedUntil || new Date(acceptedUntil) > context.clock.now(),
    )
    .map(({ id, triage: { status, note, acceptedUntil } }) => ({
      id,
      to: status,
      acceptedUntil,
      note: note ?? 'The imported file gives it this status.',
    }));
}
