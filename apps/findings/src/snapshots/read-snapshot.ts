import { internal, type SnapshotFinding } from '@sortie/contracts';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { iso } from '../reading/fragments.js';
import { manualRetestOf } from '../reading/manual-retest.js';
import { appearanceIn, firstAppearanceBy, IS_APPEARANCE, latestAppearanceBy } from './appearances-at.js';
import { isDroppedByItsTool, proofAt } from './proof-at.js';
import { type DecidingScans, scansAt } from './scans-at.js';
import { acceptanceBy, dismissalBy, triageBy } from './triage-at.js';

/** About what one NATS message holds. */
const FINDINGS_PER_PAGE = 1000;
const MAX_LOCATION_LENGTH = 300;

/**
 * Works out each finding as it was at a moment, from what never changes: its appearances, the scans' verdicts, its
 * proofs and its history. Nothing is copied when a scan settles, and scans of any age can be read this way.
 */
export const readSnapshot = operation(internal.readSnapshot, async ({ input }, { db }) => {
  const { targetId, scanNumber, lastChangeId, isPresent, after } = input;
  const scans = await scansAt(db, targetId, scanNumber, isPresent);
  const page = Prisma.sql`
    SELECT * FROM target_findings
    WHERE target_id = ${targetId}::uuid AND fingerprint > ${after} ORDER BY fingerprint LIMIT ${FINDINGS_PER_PAGE}`;
  // Read first, so that a finding added meanwhile cannot push another off the page's end unseen.
  const [bounds] = await db.$queryRaw<[{ last: string | null; size: number }]>`
    SELECT max(fingerprint) AS last, count(*)::int AS size FROM (${page}) AS page`;

  const findings = await db.$queryRaw<SnapshotFinding[]>`
    SELECT
      known.id, found.id AS "appearanceId", found.title, found.severity::text, found.cvss_score AS "cvssScore",
      found.cwe_id AS "cweId", left(${SHOWN_LOCATION}, ${MAX_LOCATION_LENGTH}::int) AS location, found.parameter,
      CASE WHEN found.scope <> 'code' THEN left(found.location, ${MAX_LOCATION_LENGTH}::int) END AS route,
      ${iso('first.created_at')} AS "firstSeenAt",
      ${iso('found.created_at')} AS "lastSeenAt", found.scan_id AS "lastSeenScanId",
      ${changeIn(scans)} AS change,
      json_build_object(
        'isFromLatest', (placed.scan_id = ${scans.orderingId}::uuid) IS TRUE,
        'scanNumber', (SELECT number FROM scans WHERE id = placed.scan_id),
        'position', coalesce(former.position, placed.position),
        'movedAt', ${iso('coalesce(former.moved_at, placed.updated_at)')}
      ) AS place,
      proof.verified_at AS "verifiedAt",
      CASE WHEN proof.is_undoubted THEN true WHEN triage.status = 'fixed' THEN ${isDroppedByItsTool(scanNumber)} ELSE false
        END AS "isShownGone",
      ${manualRetestOf(lastChangeId)} AS "manualRetest",
      coalesce(triage.status, 'open') AS "userStatus", triage.accepted_until AS "acceptedUntil",
      CASE WHEN triage.status IN ('accepted_risk', 'false_positive') AND found.severity < triage.severity
        THEN triage.severity::text END AS "dismissedAs",
      CASE WHEN triage.status = 'accepted_risk' THEN ${acceptanceBy(lastChangeId)} END AS acceptance,
      CASE WHEN triage.status = 'false_positive' THEN ${dismissalBy(lastChangeId)} END AS dismissal,
      coalesce(triage.transitions, '[]') AS transitions
    FROM target_findings AS known
    JOIN LATERAL (SELECT * FROM scan_findings WHERE id = ${latestAppearanceBy(scanNumber)} LIMIT 1) AS found ON true
    JOIN LATERAL (${firstAppearanceBy(scanNumber)}) AS first ON true
    JOIN LATERAL (SELECT * FROM scan_findings WHERE id = ${appearanceIn(scans.orderingId)} LIMIT 1) AS placed ON true
    LEFT JOIN LATERAL (
      SELECT * FROM former_places WHERE NOT ${isPresent} AND appearance_id = placed.id AND until_number >= ${scanNumber}
      ORDER BY until_number LIMIT 1
    ) AS former ON true
    JOIN LATERAL (${triageBy(lastChangeId)}) AS triage ON true
    LEFT JOIN LATERAL (${proofAt(scanNumber, lastChangeId)}) AS proof ON true
    WHERE known.target_id = ${targetId}::uuid AND known.fingerprint > ${after} AND known.fingerprint <= ${bounds.last}
      AND known.appearance_count > 0
    ORDER BY known.fingerprint`;
  return { findings, next: bounds.size < FINDINGS_PER_PAGE ? null : bounds.last };
});

/** A finding in code has its line only among its locations. */
const SHOWN_LOCATION = Prisma.sql`
  CASE WHEN found.scope = 'code' THEN coalesce(found.locations[1], found.affected_url) ELSE found.affected_url END`;

/** The latest completed scan's verdict, unless a scan that did not complete has later or greater news. */
function changeIn({ completedId, unfinishedIds }: DecidingScans): Prisma.Sql {
  const ofCompleted = Prisma.sql`verdicts WHERE (scan_id, appearance_id) = (${completedId}::uuid, ${appearanceIn(completedId)})`;
  if (unfinishedIds.length === 0) return Prisma.sql`(SELECT change::text FROM ${ofCompleted})`;
  return Prisma.sql`
    (
      SELECT change::text FROM (
        SELECT scan_id, change FROM ${ofCompleted}
        UNION ALL
        SELECT seen.scan_id, change FROM scan_findings AS seen
        JOIN verdicts ON (verdicts.scan_id, appearance_id) = (seen.scan_id, seen.id)
        WHERE ${IS_APPEARANCE} AND seen.scan_id = ANY (${unfinishedIds}::uuid[]) AND change IN ('new', 'regressed')
      ) AS news
      ORDER BY change IN ('still_present', 'not_retested'), (SELECT number FROM scans WHERE id = news.scan_id) DESC LIMIT 1
    )`;
}
