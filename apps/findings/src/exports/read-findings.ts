import { type ExportedFinding, exportedFinding } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { sql } from 'kysely';
import { riskOf } from '../advisories/risk.js';
import type { Context } from '../context.js';
import {
  appearanceById,
  locationsOf,
  manualRetestOf,
  type MaybeFinding,
  settledId,
  withFinding,
} from '../store/select.js';
import { eb, fieldsOf, idsInOrder, iso } from '../store/sql.js';
import { type ShownScan, statusOf } from '../store/status.js';

/** Fewer than elsewhere, since these rows hold all of their text. */
const FINDINGS_PER_READ = 500;

interface Exported {
  id: string;
  /** It is an earlier scan's, and the scan that is exported did not retest it. */
  notRetested?: boolean;
}

/** The note that came with a finding's status. A failed retest, or a remark by the system, is no reason for it. */
const statusNote = ({ id }: MaybeFinding) => sql<string | null>`(
  SELECT note FROM status_changes
  WHERE finding_id = ${id} AND (
    from_status <> to_status OR (note IS NOT NULL AND actor_type <> 'system' AND retest IS DISTINCT FROM 'still_present')
  )
  ORDER BY id DESC LIMIT 1
)`;

/** Each appearance with its finding's triage, in the order given, and never all in memory at once. */
export async function* readFindings(
  { db }: Context,
  appearances: Exported[],
  scan?: ShownScan,
): AsyncGenerator<ExportedFinding> {
  for (const chunk of chunksOf(appearances, FINDINGS_PER_READ)) {
    const given = eb
      .selectFrom(idsInOrder(chunk.map(({ id }) => id)))
      .crossJoinLateral((row) => appearanceById(row.ref('givenId')).as('found'))
      .selectAll();
    const { query, finding, appearance } = withFinding(db, given);
    const fields = fieldsOf(exportedFinding, {
      ...appearance,
      ...riskOf(appearance),
      id: eb.fn.coalesce(settledId(finding), appearance.id),
      fingerprint: eb.fn.coalesce(finding.fingerprint, appearance.fingerprint),
      locations: scan ? appearance.locations : locationsOf(finding, appearance),
      userStatus: statusOf(finding, appearance, scan),
      note: statusNote(finding),
      acceptedUntil: iso(finding.acceptedUntil),
      presence: eb.fn.coalesce(finding.presence, sql.lit('present' as const)),
      manualRetest: manualRetestOf(finding.id),
      firstSeenAt: iso(eb.fn.coalesce(finding.firstSeenAt, appearance.createdAt)),
      lastSeenAt: iso(eb.fn.coalesce(finding.lastSeenAt, appearance.createdAt)),
      dueAt: iso(finding.dueAt),
    });
    const rows = await query.select(fields).orderBy('givenOrder').execute();
    yield* rows.map((row, at) => (chunk[at]?.notRetested ? { ...row, notRetested: true } : row));
  }
}
