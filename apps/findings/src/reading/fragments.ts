import { Prisma } from '../generated/client.js';

// The joins are lateral, with a limit, to force one index look-up for each row. Just after a large ingest the
// planner's statistics are stale, and left to itself it can compare every row with every other.

/** Joins `known`, the target's finding, to `found`, a scan's. */
export const JOIN_KNOWN = Prisma.sql`
  LEFT JOIN LATERAL (
    SELECT * FROM target_findings WHERE (target_id, fingerprint) = (found.target_id, found.fingerprint) LIMIT 1
  ) AS known ON true`;

/** Joins `found`, the latest appearance, to `known`, a target's finding. */
export const JOIN_LATEST = Prisma.sql`
  JOIN LATERAL (SELECT * FROM scan_findings WHERE id = known.latest_appearance_id LIMIT 1) AS found ON true`;

export const MATCHED_ON = Prisma.sql`
  json_build_object(
    'version', found.identity_version, 'tool', found.tool, 'rule', found.rule,
    'location', found.location, 'method', found.method, 'parameter', found.parameter
  )`;

/** A time as the API writes it. The argument is SQL, never input. */
export const iso = (expression: string) =>
  Prisma.raw(`to_char(${expression} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`);
