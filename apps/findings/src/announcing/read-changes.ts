import { type ChangeBatch, type FindingWriteUp, internal, type OutputOf } from '@sortie/contracts';
import { operation } from '../context.js';
import { countBySeverity } from '../counts.js';
import { Prisma } from '../generated/client.js';
import { JOIN_KNOWN, JOIN_LATEST, WRITE_UP } from '../reading/fragments.js';
import { manualRetestIn } from '../reading/manual-retest.js';

const HISTORY_SO_FAR = Prisma.sql`finding_id = changed.finding_id AND created_at <= changed.created_at`;

/** One transaction's changes, whole, so that the reader can tell the worst of a scan's from the rest. */
export const readNextChanges = operation(
  internal.readNextChanges,
  async ({ input: { targetId, afterVersion, since } }, { db }) => {
    const first = await db.findingChange.findFirst({
      where: { targetId, targetVersion: { gt: afterVersion }, createdAt: { gte: since } },
      orderBy: { targetVersion: 'asc' },
    });
    if (!first) return null;

    const changes = await db.$queryRaw<ChangeBatch['changes']>`
      SELECT
        finding_id AS "findingId", appearance_id AS "appearanceId", coalesce(changed.scan_id, found.scan_id) AS "scanId",
        version, changed.severity::text, user_status::text AS "userStatus", change::text,
        CASE WHEN change = 'closed' THEN ${manualRetestIn(HISTORY_SO_FAR)} END AS "manualRetest"
      FROM finding_changes AS changed
      JOIN LATERAL (SELECT * FROM scan_findings WHERE id = changed.appearance_id LIMIT 1) AS found ON true
      WHERE changed.target_id = ${targetId}::uuid AND target_version = ${first.targetVersion}
      ORDER BY changed.severity, found.cvss_score DESC NULLS LAST, found.position, finding_id`;

    const scan = first.scanId === null ? null : await db.scan.findUnique({ where: { id: first.scanId } });
    return {
      version: first.targetVersion,
      changedAt: first.createdAt.toISOString(),
      scan: scan?.outcome
        ? { id: scan.id, outcome: scan.outcome, findingsCount: await countBySeverity(db, scan.id) }
        : null,
      changes,
    };
  },
);

export const readWriteUps = operation(
  internal.readWriteUps,
  ({ input }, { db }) => db.$queryRaw<FindingWriteUp[]>`
    SELECT found.title, found.affected_url AS "affectedUrl", found.cwe_id AS "cweId", ${WRITE_UP}
    FROM unnest(${input.appearanceIds}::uuid[]) WITH ORDINALITY AS wanted (id, place)
    JOIN scan_findings AS found USING (id) ORDER BY place`,
);

export const referToFindings = operation(
  internal.referToFindings,
  ({ input: { accountId, ids } }, { db }) => db.$queryRaw<OutputOf<typeof internal.referToFindings>>`
    SELECT
      given_id AS "givenId", known.id AS "findingId", known.target_id AS "targetId", found.id AS "appearanceId",
      found.scan_id AS "scanId", known.version, known.severity::text, known.user_status::text AS "userStatus"
    FROM (
      SELECT found.id AS given_id, known.id FROM scan_findings AS found ${JOIN_KNOWN} WHERE found.id = ANY (${ids}::uuid[])
      UNION
      SELECT id, id FROM unnest(${ids}::uuid[]) AS id
    ) AS given
    JOIN target_findings AS known USING (id) ${JOIN_LATEST}
    WHERE known.account_id = ${accountId}::uuid AND known.appearance_count > 0
    ORDER BY known.severity, found.cvss_score DESC NULLS LAST, known.id`,
);
