import { internal, type KnownFinding, routes } from '@sortie/contracts';
import { ask, leaseLost } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { Prisma } from '../generated/client.js';
import { JOIN_KNOWN, JOIN_LATEST } from './fragments.js';

const COLUMNS = Prisma.sql`
  coalesce(known.id, found.id) AS id, found.title, found.severity::text AS severity, found.tool, found.rule_id AS "ruleId",
  found.cwe_id AS "cweId", found.scope::text AS scope, found.method, found.parameter,
  found.affected_url AS "affectedUrl", found.locations`;

/** A retest's chosen findings; for any other scan, what its engine has found on the target and nothing has disproved. */
export const listKnownFindings = operation(
  routes.runnerProtocol.listKnownFindings,
  async ({ caller }, { db, bus }) => {
    const scan = await ask(bus, internal.getScanFacts, {
      accountId: caller.accountId,
      scanId: caller.scanId,
    });
    if (scan.attempt !== caller.attempt || scan.sealedAs) throw leaseLost();

    if (scan.parentScanId) {
      const chosen = new Set(scan.findingIds);
      const findings = (await findingsOfScan(db, scan.parentScanId))
        .filter(({ id, scanFindingId }) => chosen.size === 0 || chosen.has(id) || chosen.has(scanFindingId))
        .map(({ scanFindingId, ...finding }) => finding);
      return { findings };
    }

    const findings = await db.$queryRaw<KnownFinding[]>`
    SELECT ${COLUMNS} FROM target_findings AS known ${JOIN_LATEST}
    WHERE known.target_id = ${scan.targetId}::uuid AND known.engine = ${scan.engine}
      AND known.appearance_count > 0 AND known.presence <> 'verified_fixed'
    ORDER BY known.severity, known.id`;
    return { findings };
  },
);

export const findStrayFindings = operation(internal.findStrayFindings, async ({ input }, { db }) => {
  const findings = await findingsOfScan(db, input.scanId);
  const own = new Set(findings.flatMap(({ id, scanFindingId }) => [id, scanFindingId]));
  return { strayIds: input.findingIds.filter((id) => !own.has(id)) };
});

const findingsOfScan = (tx: Tx, scanId: string) => tx.$queryRaw<(KnownFinding & { scanFindingId: string })[]>`
  SELECT ${COLUMNS}, found.id AS "scanFindingId" FROM scan_findings AS found ${JOIN_KNOWN}
  WHERE found.scan_id = ${scanId}::uuid ORDER BY found.severity, found.position`;
