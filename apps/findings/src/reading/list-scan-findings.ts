import { routes, type ScanFinding } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { findOwnScan } from '../ownership.js';
import { iso, JOIN_KNOWN, KNOWN_ID, MATCHED_ON, statusIn, WRITE_UP } from './fragments.js';

/** Of two findings at one position, the one that was moved there last comes first. */
export const SCAN_ORDER = Prisma.sql`ORDER BY found.severity, found.position, found.updated_at DESC, found.id`;

export const listScanFindings = operation(routes.findings.listForScan, async ({ input, caller }, context) => {
  const { scanId, severity, userStatus } = input;
  const { skip, take } = rowsOfPage(input);
  const scan = await findOwnScan(context, caller, scanId);
  const status = statusIn(scan);

  const matching = Prisma.sql`
    FROM scan_findings AS found ${userStatus ? JOIN_KNOWN : Prisma.empty}
    WHERE found.scan_id = ${scanId}::uuid
      ${severity ? Prisma.sql`AND found.severity = ${severity}::severity` : Prisma.empty}
      ${userStatus ? Prisma.sql`AND ${status} = ${userStatus}` : Prisma.empty}`;

  const [findings, [counted]] = await Promise.all([
    context.db.$queryRaw<ScanFinding[]>`
      SELECT
        found.id, found.scan_id AS "scanId", ${KNOWN_ID} AS "targetFindingId",
        found.title, found.severity::text AS severity, found.cwe_id AS "cweId", ${WRITE_UP},
        found.affected_url AS "affectedUrl", found.locations, found.agent, ${MATCHED_ON} AS "matchedOn",
        ${status} AS "userStatus", coalesce(known.external_refs, '[]') AS "externalRefs",
        found.position, ${iso('found.created_at')} AS "createdAt",
        ${iso('greatest(found.updated_at, known.updated_at)')} AS "updatedAt"
      FROM (SELECT found.* ${matching} ${SCAN_ORDER} LIMIT ${take} OFFSET ${skip}) AS found ${JOIN_KNOWN}
      ${SCAN_ORDER}`,
    // A scan that is still under way may have gained findings since its row was read.
    scan?.settledAt && !severity && !userStatus
      ? [{ count: scan.findingCount }]
      : context.db.$queryRaw<[{ count: number }]>`SELECT count(*)::int ${matching}`,
  ]);
  return { findings, ...pageSummary(input, counted.count) };
});
