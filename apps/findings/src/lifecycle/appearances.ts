import { IMPORT_ENGINE } from '@sortie/contracts';
import { Prisma } from '../generated/client.js';
import { outgrowsDismissal } from '../reading/fragments.js';
import { insertTargetFindings } from '../target-findings.js';
import { dueDaysOf } from '../triage/due-days.js';
import type { Settling } from './settling.js';

/** Since when `known` counts as fixed: by a scan's evidence, else by somebody's word. Null with neither. */
const FIXED_AT = Prisma.sql`coalesce(known.verified_at, CASE WHEN known.user_status = 'fixed' THEN known.done_at END)`;

/**
 * Whether a sighting undoes `known`'s fix. A scan that began before a fix says nothing of it, unless it shows the
 * finding worse than it was when somebody called it fixed. An old file never does.
 */
export function undoesFix(sighting: 'found' | 'excluded', { evidence, file }: Settling): Prisma.Sql {
  const seenAt = Prisma.raw(sighting === 'found' ? 'found.created_at' : 'excluded.last_seen_at');
  return Prisma.sql`(
    ${FIXED_AT} <= ${evidence.beganAt} OR (
      known.user_status = 'fixed' AND known.verified_at IS NULL AND ${!file?.firstImportedAt}
      AND ${Prisma.raw(sighting)}.severity < known.severity AND ${seenAt} >= known.last_seen_at
    )
  )`;
}

const FIRST_SIGHTING = 'first_seen_scan_id, first_seen_at';
const LAST_SIGHTING = 'latest_appearance_id, severity, last_seen_scan_id, last_seen_at';

/** False for what a file lists as fixed. */
const IS_SIGHTING = Prisma.sql`excluded.presence = 'present'`;

/** Until strangers have seen it everywhere, a finding keeps its login: a members' page may answer them 404. */
const SAW_EVERY_LOCATION = Prisma.sql`
  known.locations <@ (SELECT locations FROM scan_findings WHERE id = excluded.latest_appearance_id)`;

/** Scans may settle out of order, so first and last go by when each saw the finding. */
export async function addAppearances(settling: Settling): Promise<void> {
  const { tx, scan, file, evidence, mayChangeStatus } = settling;
  const isLatest = Prisma.sql`(${IS_SIGHTING} AND excluded.last_seen_at >= known.last_seen_at ${unlessOutdated(settling)} ${unlessPlayedDown(settling)})`;
  const isPresent = Prisma.sql`${IS_SIGHTING} AND (${FIXED_AT} IS NULL OR ${undoesFix('excluded', settling)})`;
  const needsReview = Prisma.sql`(${IS_SIGHTING} AND ${mayChangeStatus} AND ${outgrowsDismissal('excluded')})`;
  // A scan that was cut short may not have got as far as naming its login.
  const isAnonymous = Prisma.sql`(${evidence.outcome === 'completed'} AND ${SAW_EVERY_LOCATION})`;
  const knowsLogin = Prisma.sql`(excluded.login IS NOT NULL OR known.login IS NULL OR ${isAnonymous})`;
  // A file has no engine or login, and must not take a finding from the engine that can retest it.
  const fromEngine = file
    ? Prisma.empty
    : Prisma.sql`${takeWhen('engine', isLatest)}, ${takeWhen('login', Prisma.sql`${isLatest} AND ${knowsLogin}`)},`;

  await tx.$executeRaw`
    WITH added AS (
      ${insertTargetFindings(scan, 1, await dueDaysOf(tx, scan.accountId))}
      ON CONFLICT (target_id, fingerprint) DO UPDATE SET
        appearance_count = known.appearance_count + 1,
        version = known.version + 1,
        ${takeWhen(FIRST_SIGHTING, Prisma.sql`excluded.first_seen_at < known.first_seen_at`)},
        ${takeWhen(LAST_SIGHTING, isLatest)}, ${fromEngine}
        presence = CASE
          WHEN ${isPresent} THEN 'present'
          WHEN NOT ${IS_SIGHTING} AND ${mayChangeStatus} AND known.engine = ${IMPORT_ENGINE} AND known.presence = 'present'
            THEN 'not_retested'
          ELSE known.presence
        END,
        verified_at = CASE WHEN ${isPresent} THEN NULL ELSE known.verified_at END,
        needs_review = known.needs_review OR ${needsReview},
        archived_at = CASE WHEN ${needsReview} AND NOT known.needs_review THEN NULL ELSE known.archived_at END,
        due_at = CASE
          WHEN known.appearance_count = 0 THEN excluded.due_at
          WHEN ${isLatest} AND known.done_at IS NULL AND excluded.severity < known.severity THEN least(known.due_at, excluded.due_at)
          ELSE known.due_at
        END
      RETURNING fingerprint, last_seen_scan_id
    )
    UPDATE scan_findings SET is_outdated = true
    WHERE (target_id, scan_id) = (${scan.targetId}::uuid, ${scan.id}::uuid)
      AND fingerprint = ANY (ARRAY(SELECT fingerprint FROM added WHERE last_seen_scan_id <> ${scan.id}::uuid))`;
}

/** A file that was imported before is older than whatever else has seen the finding since. */
const unlessOutdated = ({ scan, file }: Settling) =>
  file?.firstImportedAt
    ? Prisma.sql`AND (SELECT file_hash FROM scans WHERE id = known.last_seen_scan_id) IS NOT DISTINCT FROM ${scan.fileHash}`
    : Prisma.empty;

/** Lowering a runner's finding below the gate would do what dismissing it does. */
const unlessPlayedDown = ({ file }: Settling) =>
  file && !file.mayTriage
    ? Prisma.sql`AND (known.engine = ${IMPORT_ENGINE} OR excluded.severity <= known.severity)`
    : Prisma.empty;

/** Sets columns to this scan's values where the condition holds, or where the finding has had no appearance yet. */
const takeWhen = (columns: string, condition: Prisma.Sql) => Prisma.sql`
  (${Prisma.raw(columns)}) = (
    SELECT ${Prisma.raw(columns)}
    FROM (SELECT (CASE WHEN (${condition}) OR known.appearance_count = 0 THEN excluded ELSE known END).*) AS chosen
  )`;
