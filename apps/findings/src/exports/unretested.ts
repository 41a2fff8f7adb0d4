import { IMPORT_ENGINE } from '@sortie/contracts';
import { Prisma, type Scan } from '../generated/client.js';
import { isOpenStatus, JOIN_LATEST } from '../reading/fragments.js';

/** A scan that has stored no result yet has no row here, so only the orchestrator's facts are sure. */
type ExportedScan = Pick<Scan, 'id' | 'targetId' | 'engine'> & Partial<Pick<Scan, 'tools' | 'settledAt'>>;

const verdictIn = (scanId: string) => Prisma.sql`
  SELECT change FROM scan_findings AS seen
  JOIN verdicts ON (verdicts.scan_id, appearance_id) = (${scanId}::uuid, seen.id)
  WHERE (seen.target_id, seen.fingerprint) = (known.target_id, known.fingerprint) LIMIT 1`;

/**
 * The query for the latest appearances of the open findings in a scan's SARIF category that it neither reported nor
 * disproved. Its `not_retested` verdicts are not enough: a retest has none for the findings that it leaves alone, and
 * a scan that is still running has none at all.
 */
export function unretestedBy({
  id,
  targetId,
  engine,
  tools = [],
  settledAt = null,
}: ExportedScan): Prisma.Sql {
  const isInCategory =
    engine === IMPORT_ENGINE
      ? Prisma.sql`found.tool = ANY (${tools}::text[])`
      : Prisma.sql`known.engine = ${engine}`;
  // EXCEPT always hashes or sorts, however stale the planner's statistics are.
  return Prisma.sql`
    SELECT found.*
    FROM (
      SELECT fingerprint FROM target_findings
      WHERE target_id = ${targetId}::uuid AND appearance_count > 0 AND ${isOpenStatus('user_status')}
      EXCEPT
      SELECT coalesce(counterpart, fingerprint) FROM scan_findings WHERE scan_id = ${id}::uuid
    ) AS absent
    JOIN LATERAL (
      SELECT * FROM target_findings WHERE (target_id, fingerprint) = (${targetId}::uuid, absent.fingerprint) LIMIT 1
    ) AS known ON true ${JOIN_LATEST}
    WHERE coalesce(
      (${verdictIn(id)}) = 'not_retested',
      ${isInCategory} AND (known.first_seen_at > ${settledAt}::timestamptz) IS NOT TRUE
    )`;
}
