import { Prisma } from '../generated/client.js';
import { iso, LOCATIONS, MATCHED_ON } from './fragments.js';
import { manualRetestOf } from './manual-retest.js';

/** Null for a finding with no due date. An index serves it. */
export const isPastDue = (now: Date) => Prisma.sql`(known.done_at IS NULL AND known.due_at < ${now})`;

export const isOverdue = (now: Date) => Prisma.sql`(${isPastDue(now)} IS TRUE)`;

const APPEARANCES = Prisma.sql`
  SELECT json_agg(
    json_build_object('scanId', scan_id, 'severity', severity, 'detectedAt', ${iso('created_at')})
    ORDER BY created_at, scan_id
  )
  FROM scan_findings AS appearance
  WHERE (target_id, fingerprint) = (known.target_id, known.fingerprint)
    AND (SELECT settled_at IS NOT NULL AND NOT preview FROM scans WHERE id = appearance.scan_id)`;

/** A target's finding as the API shows it, from `known` and its latest appearance, `found`. */
export const targetFindingColumns = (now: Date) => Prisma.sql`
  known.id, known.severity::text AS severity, found.title, known.user_status::text AS "userStatus",
  found.affected_url AS "affectedEndpoint", found.cwe_id AS cwe, ${LOCATIONS} AS locations, ${MATCHED_ON} AS "matchedOn",
  known.external_refs AS "externalRefs",
  json_build_object(
    'targetId', known.target_id,
    'fingerprint', known.fingerprint,
    'firstSeenScanId', known.first_seen_scan_id,
    'lastSeenScanId', known.last_seen_scan_id,
    'appearanceCount', known.appearance_count,
    'firstSeenAt', ${iso('known.first_seen_at')},
    'lastSeenAt', ${iso('known.last_seen_at')},
    'presence', known.presence,
    'verifiedAt', ${iso('known.verified_at')},
    'manualRetest', CASE WHEN known.user_status = 'fixed' THEN ${manualRetestOf()} END,
    'dueAt', ${iso('known.due_at')},
    'isOverdue', ${isOverdue(now)},
    'acceptedUntil', ${iso('known.accepted_until')},
    'needsReview', known.needs_review,
    'doneAt', ${iso('known.done_at')},
    'archivedAt', ${iso('known.archived_at')},
    'isArchived', known.archived_at IS NOT NULL,
    'appearances', (${APPEARANCES})
  ) AS lifecycle`;
