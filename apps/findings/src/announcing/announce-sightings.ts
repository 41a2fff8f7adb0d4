import { events } from '@sortie/contracts';
import { Prisma } from '../generated/client.js';
import type { Settling } from '../lifecycle/settling.js';
import { JOIN_KNOWN } from '../reading/fragments.js';
import { announceChanges, insertChanges } from './record-changes.js';

/**
 * Tells of what a scan found that is new, back or worse, once its sightings and its file's triage are applied.
 * What is closed stays quiet, unless it has outgrown its dismissal. `worseIds` were seen at a higher severity than they had.
 */
export async function announceSightings(
  { tx, context, scan, target }: Settling,
  worseIds: string[],
): Promise<void> {
  const queries = Prisma.sql`
    alerts AS MATERIALIZED (
      SELECT known.id, known.latest_appearance_id, known.version, known.severity, known.user_status, found.title, change
      FROM (
        SELECT appearance_id, CASE change WHEN 'still_present' THEN 'risen' ELSE change::text END::finding_change_kind AS change
        FROM verdicts WHERE scan_id = ${scan.id}::uuid AND (
          change IN ('new', 'regressed') OR (change = 'still_present' AND appearance_id = ANY (${worseIds}::uuid[]))
        )
      ) AS verdict
      JOIN LATERAL (SELECT * FROM scan_findings WHERE id = verdict.appearance_id LIMIT 1) AS found ON true ${JOIN_KNOWN}
      WHERE (known.done_at IS NULL OR known.needs_review) AND (change <> 'risen' OR known.latest_appearance_id = found.id)
      ORDER BY known.severity, found.position
    ), recorded AS (
      ${insertChanges(context, target, Prisma.sql`alerts AS known`, scan.id)}
    ), selected AS (
      SELECT type, jsonb_build_object(
        'findingId', id, 'targetId', ${target.id}::text, 'scanId', ${scan.id}::text, 'version', version,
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
    scan.accountId,
    [events.findingNew, events.findingCritical, events.findingHigh],
    queries,
  );
  if (count > 0) await announceChanges(tx, context, target);
}
