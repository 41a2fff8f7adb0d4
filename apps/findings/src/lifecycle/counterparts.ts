import type { Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import { JOIN_KNOWN, JOIN_LATEST } from '../reading/fragments.js';

const IDENTITY_BY_PATH = Prisma.sql`
  json_build_array(
    found.tool, found.rule, regexp_replace(found.location, '^[^/]+://[^/]*', ''), found.method, found.parameter, found.anchor
  )::text`;

/**
 * Pairs each finding that a preview has and its target lacks with the target's finding at the same path.
 * A window does the pairing, since a join on this unindexed key could compare every row with every other.
 */
export async function findCounterparts(tx: Tx, scan: Scan): Promise<void> {
  await tx.$executeRaw`
    WITH both_sides AS (
      SELECT found.id AS preview_id, NULL AS fingerprint, NULL::user_status AS user_status, ${IDENTITY_BY_PATH} AS identity
      FROM scan_findings AS found ${JOIN_KNOWN}
      WHERE found.scan_id = ${scan.id}::uuid AND known.id IS NULL
      UNION ALL
      SELECT NULL, known.fingerprint, known.user_status, ${IDENTITY_BY_PATH}
      FROM target_findings AS known ${JOIN_LATEST}
      WHERE known.target_id = ${scan.targetId}::uuid
    ), pairs AS MATERIALIZED (
      SELECT preview_id, first_value(fingerprint) OVER (PARTITION BY identity ORDER BY user_status, fingerprint) AS fingerprint
      FROM both_sides
    )
    UPDATE scan_findings SET counterpart = pairs.fingerprint
    FROM pairs WHERE id = preview_id AND pairs.fingerprint IS NOT NULL`;
}
