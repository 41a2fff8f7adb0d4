import type { SnapshotFinding } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { withAttachment } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import { Prisma } from '../generated/client.js';

/** A few megabytes of JSON. */
const FINDINGS_PER_STATEMENT = 5000;

const COLUMNS = [
  'title',
  'severity',
  'cwe_id',
  'location',
  'first_seen_at',
  'last_seen_scan_id',
  'user_status',
  'is_shown_gone',
  'manual_retest',
  'dismissal',
  'dismissed_as',
  'accepted_by',
  'accepted_at',
  'accepted_until',
  'acceptance_note',
  'transitions',
] as const;

/** Reads a copy as a `ScoredFinding`. */
export const SCORED_COLUMNS = Prisma.sql`
  id, severity::text, cwe_id AS "cweId", user_status::text AS "userStatus", dismissed_as::text AS "dismissedAs",
  is_shown_gone AS "isShownGone", manual_retest AS "manualRetest"`;

const columnsOf = (table: string) => Prisma.raw(COLUMNS.map((column) => `${table}.${column}`).join(', '));

/** Rows that are the same are left alone, so one triage writes one row. A target never loses a finding. */
export async function copyFindings(tx: Tx, targetId: string, findings: SnapshotFinding[]): Promise<void> {
  const names = Prisma.raw(COLUMNS.join(', '));
  for (const chunk of chunksOf(findings, FINDINGS_PER_STATEMENT)) {
    await withAttachment(
      JSON.stringify(chunk.map(toRow)),
      (json) => tx.$executeRaw`
      INSERT INTO findings (id, target_id, ${names})
      SELECT id, ${targetId}::uuid, ${names}
      FROM json_populate_recordset(NULL::findings, ${json}::text::json) AS given
      WHERE (SELECT (${columnsOf('kept')}) IS NOT DISTINCT FROM (${columnsOf('given')}) FROM findings AS kept WHERE id = given.id)
        IS NOT TRUE
      ON CONFLICT (id) DO UPDATE SET (${names}) = (${columnsOf('excluded')})`,
    );
  }
}

const toRow = (finding: SnapshotFinding): Record<'id' | (typeof COLUMNS)[number], unknown> => ({
  id: finding.id,
  title: finding.title,
  severity: finding.severity,
  cwe_id: finding.cweId,
  location: finding.location,
  first_seen_at: finding.firstSeenAt,
  last_seen_scan_id: finding.lastSeenScanId,
  user_status: finding.userStatus,
  is_shown_gone: finding.isShownGone,
  manual_retest: finding.manualRetest,
  dismissal: finding.dismissal,
  dismissed_as: finding.dismissedAs,
  accepted_by: finding.acceptance?.by,
  accepted_at: finding.acceptance?.at,
  accepted_until: finding.acceptedUntil,
  acceptance_note: finding.acceptance?.note,
  transitions: finding.transitions,
});
