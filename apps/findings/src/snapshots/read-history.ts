import { internal, type SettledScan, type TargetHead } from '@sortie/contracts';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { iso } from '../reading/fragments.js';
import { LAST_CHANGE_ID } from './record-cursor.js';

export const listTargetHeads = operation(
  internal.listTargetHeads,
  ({ input: { accountId, targetId, afterTargetId, limit } }, { db }) => db.$queryRaw<TargetHead[]>`
    SELECT
      id AS "targetId", account_id AS "accountId", version, latest.number AS "scanNumber",
      ${LAST_CHANGE_ID}::float8 AS "lastChangeId"
    FROM targets, LATERAL (SELECT max(number) AS number FROM scans WHERE target_id = targets.id) AS latest
    WHERE latest.number IS NOT NULL
      ${accountId ? Prisma.sql`AND account_id = ${accountId}::uuid` : Prisma.empty}
      ${targetId ? Prisma.sql`AND id = ${targetId}::uuid` : Prisma.empty}
      ${afterTargetId ? Prisma.sql`AND id > ${afterTargetId}::uuid` : Prisma.empty}
    ORDER BY id LIMIT ${limit}`,
);

export const readSettledScan = operation(internal.readSettledScan, async ({ input }, { db }) => {
  const [scan] = await db.$queryRaw<[SettledScan]>`
    SELECT
      id, number AS "scanNumber", last_change_id::float8 AS "lastChangeId", target_version AS version, outcome::text,
      ${iso('settled_at')} AS "settledAt", coalesce(tools, '{}') AS "importedTools",
      (
        SELECT coalesce(json_agg(ran ORDER BY tool, "ruleId", "cweId"), '[]')
        FROM (
          SELECT DISTINCT tool, rule->>'ruleId' AS "ruleId", rule->>'cweId' AS "cweId"
          FROM coverage, jsonb_array_elements(rules) AS rule WHERE scan_id = scans.id AND cardinality(urls) > 0
        ) AS ran
      ) AS checks
    FROM scans WHERE (target_id, number) = (${input.targetId}::uuid, ${input.scanNumber})`;
  return scan;
});
