import { internal, type KnownFinding, routes, type ScanFacts } from '@sortie/contracts';
import { onOrigin } from '@sortie/domain';
import { ask, leaseLost } from '@sortie/service-kit';
import { readKnownApps } from '../recognition/known-apps.js';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { JOIN_KNOWN, JOIN_LATEST, LOCATIONS } from './fragments.js';

/** The query for the ids of the target's findings that a retest is about. It may name them per scan or per target. */
export const chosenForRetest = ({ parentScanId, findingIds }: ScanFacts) => Prisma.sql`
  SELECT known.id FROM scan_findings AS found ${JOIN_KNOWN}
  WHERE found.scan_id = ${parentScanId}::uuid
    AND (${findingIds.length === 0} OR found.id = ANY (${findingIds}::uuid[]) OR known.id = ANY (${findingIds}::uuid[]))`;

/**
 * A retest's chosen findings; for any other scan, what its engine has found on the target and nothing has disproved.
 * Each is given as it was last seen, since that is what the scan must cover.
 */
export const listKnownFindings = operation(
  routes.runnerProtocol.listKnownFindings,
  async ({ caller }, { db, bus }) => {
    const scan = await ask(bus, internal.getScanFacts, {
      accountId: caller.accountId,
      scanId: caller.scanId,
    });
    if (scan.attempt !== caller.attempt || scan.sealedAs) throw leaseLost();

    const isWanted = scan.parentScanId
      ? Prisma.sql`known.id IN (${chosenForRetest(scan)})`
      : Prisma.sql`known.engine = ${scan.engine} AND (known.presence <> 'verified_fixed' OR known.done_at IS NULL)`;
    const findings = await db.$queryRaw<KnownFinding[]>`
    SELECT
      known.id, found.title, found.severity::text AS severity, found.tool, found.rule_id AS "ruleId", found.rule,
      found.cwe_id AS "cweId", found.scope::text AS scope, found.method, found.parameter,
      found.affected_url AS "affectedUrl", ${LOCATIONS} AS locations, known.login,
      known.app_scan_id AS "appScanId"
    FROM target_findings AS known ${JOIN_LATEST}
    WHERE known.target_id = ${scan.targetId}::uuid AND known.appearance_count > 0 AND ${isWanted}
    ORDER BY known.severity, found.position, known.id`;

    const appScanIds = new Set(findings.flatMap(({ appScanId }) => appScanId ?? []));
    return {
      apps: await readKnownApps(db, scan, [...appScanIds]),
      findings: scan.preview ? findings.map((finding) => movedTo(new URL(scan.scanUrl), finding)) : findings,
    };
  },
);

const movedTo = (preview: URL, finding: KnownFinding): KnownFinding => ({
  ...finding,
  affectedUrl: onOrigin(finding.affectedUrl, preview),
  locations: [...new Set(finding.locations.map((location) => onOrigin(location, preview)))],
});

export const findStrayFindings = operation(internal.findStrayFindings, async ({ input }, { db }) => {
  const strays = await db.$queryRaw<{ id: string }[]>`
    SELECT unnest(${input.findingIds}::uuid[]) AS id
    EXCEPT
    SELECT unnest(ARRAY[found.id, known.id]) FROM scan_findings AS found ${JOIN_KNOWN}
    WHERE found.scan_id = ${input.scanId}::uuid`;
  return { strayIds: strays.map(({ id }) => id) };
});
