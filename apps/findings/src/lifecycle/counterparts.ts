import type { Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import { JOIN_KNOWN, JOIN_LATEST } from '../reading/fragments.js';

/** `found`'s identity as coverage sees it: no method is GET, and a preview goes by path. */
export const looseIdentityIn = ({ preview }: Scan) => Prisma.sql`
  json_build_array(
    found.tool, found.rule, coalesce(found.method, 'GET'), found.parameter, found.anchor,
    ${preview ? Prisma.sql`regexp_replace(found.location, '^[^/]+://[^/]*', '')` : Prisma.sql`found.location`}
  )::text`;

/**
 * Pairs each finding that a preview has and its target lacks with the target's finding at the same path: one that
 * has appeared before one that was only triaged in a preview, and one of the same engine before any other.
 * A window does the pairing, since a join on this unindexed key could compare every row with every other.
 */
export async function findCounterparts(tx: Tx, scan: Scan): Promise<void> {
  await tx.$executeRaw`
    WITH both_sides AS (
      SELECT
        found.id AS preview_id, ${looseIdentityIn(scan)} AS identity, NULL AS fingerprint,
        NULL::boolean AS is_unseen, NULL::boolean AS is_foreign, NULL::user_status AS user_status
      FROM scan_findings AS found ${JOIN_KNOWN}
      WHERE found.scan_id = ${scan.id}::uuid AND coalesce(known.appearance_count, 0) = 0
      UNION ALL
      SELECT
        NULL, ${looseIdentityIn(scan)}, known.fingerprint,
        known.appearance_count = 0, known.engine <> ${scan.engine}, known.user_status
      FROM target_findings AS known ${JOIN_LATEST}
      WHERE known.target_id = ${scan.targetId}::uuid
    ), pairs AS MATERIALIZED (
      SELECT preview_id, first_value(fingerprint) OVER (
        PARTITION BY identity ORDER BY is_unseen, is_foreign, user_status, fingerprint
      ) AS fingerprint
      FROM both_sides
    )
    UPDATE scan_findings SET counterpart = pairs.fingerprint
    FROM pairs WHERE id = preview_id AND pairs.fingerprint IS NOT NULL`;
}
