import { type DataOf, events } from '@sortie/contracts';
import { inChunks } from '../chunks.js';
import type { Settling } from '../lifecycle/settling.js';
import { JOIN_KNOWN } from '../reading/fragments.js';
import { recordChanges } from './record-changes.js';

type Alert = DataOf<typeof events.findingNew>;

/**
 * Tells of what a scan found that is new, back or worse, once its sightings and its file's triage are applied.
 * What is closed stays quiet, unless it has outgrown its dismissal. `worseIds` were seen at a higher severity than they had.
 */
export async function announceSightings(
  { tx, context, scan, target }: Settling,
  worseIds: string[],
): Promise<void> {
  const alerts = await tx.$queryRaw<Alert[]>`
    SELECT
      known.id AS "findingId", known.target_id AS "targetId", found.scan_id AS "scanId", known.version,
      known.severity::text, found.title,
      CASE WHEN verdict.change = 'still_present' THEN 'risen' ELSE verdict.change::text END AS change
    FROM (
      SELECT appearance_id, change FROM verdicts WHERE scan_id = ${scan.id}::uuid AND (
        change IN ('new', 'regressed') OR (change = 'still_present' AND appearance_id = ANY (${worseIds}::uuid[]))
      )
    ) AS verdict
    JOIN LATERAL (SELECT * FROM scan_findings WHERE id = verdict.appearance_id LIMIT 1) AS found ON true ${JOIN_KNOWN}
    WHERE (known.done_at IS NULL OR known.needs_review)
      AND (verdict.change <> 'still_present' OR known.latest_appearance_id = found.id)
    ORDER BY known.severity, found.position`;

  for (const chunk of inChunks(alerts)) {
    for (const [event, fits] of [
      [events.findingNew, ({ change }: Alert) => change !== 'risen'],
      [events.findingCritical, ({ severity }: Alert) => severity === 'critical'],
      [events.findingHigh, ({ severity }: Alert) => severity === 'high'],
    ] as const) {
      await context.outbox.add(tx, scan.accountId, event, chunk.filter(fits));
    }
  }
  const changes = alerts.map(({ findingId, change }) => ({ findingId, change }));
  await recordChanges(tx, context, target, changes, scan.id);
}
