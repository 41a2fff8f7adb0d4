import { events } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import { Prisma, type Target } from '../generated/client.js';
import type { Settling } from '../lifecycle/settling.js';
import { isOpenStatus, JOIN_KNOWN, JOIN_LATEST } from '../reading/fragments.js';
import { announceChanges, insertChanges } from './record-changes.js';

/** What an alert needs of `known`, and of `found`, its appearance. */
const ALERT = Prisma.sql`
  known.id, known.latest_appearance_id, known.version, known.severity, known.user_status, found.title, found.scan_id`;

/**
 * Tells of what a scan found that is new, back or worse, once its sightings and its file's triage are applied.
 * What is closed stays quiet, unless it has outgrown its dismissal. `worseIds` were seen at a higher severity than they had.
 */
export function announceSightings(
  { tx, context, scan, target }: Settling,
  worseIds: string[],
): Promise<void> {
  const alerts = Prisma.sql`
    SELECT ${ALERT}, change
    FROM (
      SELECT appearance_id, CASE change WHEN 'still_present' THEN 'risen' ELSE change::text END::finding_change_kind AS change
      FROM verdicts WHERE scan_id = ${scan.id}::uuid AND (
        change IN ('new', 'regressed') OR (change = 'still_present' AND appearance_id = ANY (${worseIds}::uuid[]))
      )
    ) AS verdict
    JOIN LATERAL (SELECT * FROM scan_findings WHERE id = verdict.appearance_id LIMIT 1) AS found ON true ${JOIN_KNOWN}
    WHERE (known.done_at IS NULL OR known.needs_review) AND (change <> 'risen' OR known.latest_appearance_id = found.id)
    ORDER BY known.severity, found.position`;
  return announce(tx, context, target, alerts, scan.id);
}

/**
 * Tells what was kept quiet while these findings were closed: that one is new, if it was closed by the time that its
 * first scan settled, or that it has risen to high or critical since. Call it once they are open again.
 */
export async function announceReopened(
  tx: Tx,
  context: Context,
  target: Target,
  ids: string[],
  scanId?: string,
): Promise<void> {
  if (ids.length === 0) return;
  const alerts = Prisma.sql`
    SELECT ${ALERT}, change
    FROM target_findings AS known ${JOIN_LATEST}
    JOIN LATERAL (
      SELECT CASE
        WHEN closing.id <= (SELECT last_change_id FROM scans WHERE id = known.first_seen_scan_id) THEN 'new'
        WHEN known.severity < closing.triaged_severity AND known.severity <= 'high' THEN 'risen'
      END::finding_change_kind AS change
      FROM status_changes AS closing
      WHERE finding_id = known.id AND ${isOpenStatus('from_status')} AND NOT ${isOpenStatus('to_status')}
      ORDER BY closing.id DESC LIMIT 1
    ) AS untold ON change IS NOT NULL
    WHERE known.id = ANY (${ids}::uuid[]) AND known.appearance_count > 0 AND (
      SELECT told.change FROM finding_changes AS told
      WHERE (target_id, target_version, finding_id) = (known.target_id, ${target.version}::int, known.id)
    ) = 'reopened'
    ORDER BY known.severity, found.position`;
  await announce(tx, context, target, alerts, scanId);
}

/** Adds the rows of `alerts` to the target's feed, and publishes their events. */
async function announce(
  tx: Tx,
  context: Context,
  target: Target,
  alerts: Prisma.Sql,
  scanId: string | undefined,
): Promise<void> {
  const queries = Prisma.sql`
    alerts AS MATERIALIZED (${alerts}), recorded AS (
      ${insertChanges(context, target, Prisma.sql`alerts AS known`, scanId)}
    ), selected AS (
      SELECT type, jsonb_build_object(
        'findingId', id, 'targetId', ${target.id}::text, 'scanId', scan_id, 'version', version,
        'severity', severity, 'title', title, 'change', change
      ) AS data
      FROM (
        SELECT ${events.findingNew.type}::text AS type, * FROM alerts WHERE change <> 'risen'
        UNION ALL SELECT ${events.findingCritical.type}, * FROM alerts WHERE severity = 'critical'
        UNION ALL SELECT ${events.findingHigh.type}, * FROM alerts WHERE severity = 'high'
      ) AS typed
    )`;
  const count = await context.outbox.addSelected(
    tx,
    target.accountId,
    [events.findingNew, events.findingCritical, events.findingHigh],
    queries,
  );
  if (count > 0) await announceChanges(tx, context, target);
}
