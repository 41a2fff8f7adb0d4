import { routes, type ScanFinding } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { findOwnScan } from '../ownership.js';
import { iso, JOIN_KNOWN, MATCHED_ON } from './fragments.js';

const USER_STATUS = Prisma.sql`coalesce(known.user_status, 'open')::text`;
/** Of two findings at one position, the one that was moved there last comes first. */
const ORDER = Prisma.sql`ORDER BY found.severity, found.position, found.updated_at DESC, found.id`;

export const listScanFindings = operation(routes.findings.listForScan, async ({ input, caller }, context) => {
  const { scanId, severity, userStatus } = input;
  const { skip, take } = rowsOfPage(input);
  await findOwnScan(context, caller, scanId);

  const matching = Prisma.sql`
    FROM scan_findings AS found ${userStatus ? JOIN_KNOWN : Prisma.empty}
    WHERE found.scan_id = ${scanId}::uuid
      ${severity ? Prisma.sql`AND found.severity = ${severity}::severity` : Prisma.empty}
      ${userStatus ? Prisma.sql`AND ${USER_STATUS} = ${userStatus}` : Prisma.empty}`;

  const [findings, [counted]] = await Promise.all([
    context.db.$queryRaw<ScanFinding[]>`
      SELECT
        found.id, found.scan_id AS "scanId",
        CASE WHEN known.appearance_count > 0 THEN known.id END AS "targetFindingId",
        found.title, found.severity::text AS severity, found.cvss_score AS "cvssScore", found.cvss_vector AS "cvssVector",
        found.cwe_id AS "cweId", found.description, found.evidence, found.reproduction, found.remediation,
        found.affected_url AS "affectedUrl", found.locations, found.agent, ${MATCHED_ON} AS "matchedOn",
        ${USER_STATUS} AS "userStatus", found.position, ${iso('found.created_at')} AS "createdAt",
        ${iso('greatest(found.updated_at, known.updated_at)')} AS "updatedAt"
      FROM (SELECT found.* ${matching} ${ORDER} LIMIT ${take} OFFSET ${skip}) AS found ${JOIN_KNOWN}
      ${ORDER}`,
    context.db.$queryRaw<{ count: number }[]>`SELECT count(*)::int ${matching}`,
  ]);
  return { findings, ...pageSummary(input, counted?.count ?? 0) };
});
