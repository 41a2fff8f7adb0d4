import type { ExportedFinding } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import type { Context } from '../context.js';
import { Prisma } from '../generated/client.js';
import {
  iso,
  JOIN_KNOWN,
  KNOWN_ID,
  LOCATIONS,
  type ShownScan,
  statusIn,
  WRITE_UP,
} from '../reading/fragments.js';
import { manualRetestOf } from '../reading/manual-retest.js';

/** Fewer than elsewhere, since these rows hold all of their text. */
const FINDINGS_PER_READ = 500;

export interface Appearance {
  id: string;
  /** It is an earlier scan's, and the scan that is exported did not retest it. */
  notRetested?: boolean;
}

/** The note that came with `known`'s status. A failed retest, or a remark by the system, is no reason for it. */
const STATUS_NOTE = Prisma.sql`
  SELECT note FROM status_changes
  WHERE finding_id = known.id AND (
    from_status <> to_status OR (note IS NOT NULL AND actor_type <> 'system' AND retest IS DISTINCT FROM 'still_present')
  )
  ORDER BY id DESC LIMIT 1`;

/** Each appearance with its finding's triage, in the order given, and never all in memory at once. */
export async function* readFindings(
  { db }: Context,
  appearances: Appearance[],
  scan?: ShownScan,
): AsyncGenerator<ExportedFinding> {
  for (const chunk of chunksOf(appearances, FINDINGS_PER_READ)) {
    const findings = await db.$queryRaw<ExportedFinding[]>`
      SELECT
        coalesce(${KNOWN_ID}, found.id) AS id, coalesce(known.fingerprint, found.fingerprint) AS fingerprint,
        found.title, found.severity::text AS severity, found.cwe_id AS "cweId", ${WRITE_UP},
        found.affected_url AS "affectedUrl", ${scan ? Prisma.sql`found.locations` : LOCATIONS} AS locations,
        found.agent, found.tool, found.rule_id AS "ruleId",
        found.scope::text AS scope, found.line, found.anchor, found.method, found.parameter,
        ${statusIn(scan)} AS "userStatus", ${iso('known.accepted_until')} AS "acceptedUntil",
        (${STATUS_NOTE}) AS note, coalesce(known.presence::text, 'present') AS presence,
        ${manualRetestOf()} AS "manualRetest",
        ${iso('coalesce(known.first_seen_at, found.created_at)')} AS "firstSeenAt",
        ${iso('coalesce(known.last_seen_at, found.created_at)')} AS "lastSeenAt", ${iso('known.due_at')} AS "dueAt"
      FROM unnest(${chunk.map(({ id }) => id)}::uuid[]) WITH ORDINALITY AS wanted (id, place)
      JOIN LATERAL (SELECT * FROM scan_findings WHERE id = wanted.id LIMIT 1) AS found ON true ${JOIN_KNOWN}
      ORDER BY place`;
    yield* findings.map((finding, at) =>
      chunk[at]?.notRetested ? { ...finding, notRetested: true } : finding,
    );
  }
}
