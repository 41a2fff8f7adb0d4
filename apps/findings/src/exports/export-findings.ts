import {
  type Download,
  EXPORT_TYPES,
  type ExportedFinding,
  type ExportFormat,
  type ExportSubject,
  IMPORT_ENGINE,
  internal,
  type Principal,
  routes,
  userStatus,
} from '@sortie/contracts';
import { asDay, maskUrl, toFileName } from '@sortie/domain';
import { writeFindings } from '@sortie/scan-formats';
import { anyOf, ask, putFile, request } from '@sortie/service-kit';
import { sql } from 'kysely';
import { type Context, operation, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { matchingFindings } from '../queries/filters.js';
import { worstFirst } from '../queries/find-page.js';
import { scanOrder } from '../queries/list-scan-findings.js';
import { appearancesIn, findingsAbsentFrom, withFinding, withLatestAppearance } from '../store/select.js';
import { allOf, columnsOf, eb, named } from '../store/sql.js';
import { isOpenStatus, statusOf } from '../store/status.js';
import { readFindings } from './read-findings.js';

const NOT_FIXED = userStatus.options.filter((status) => status !== 'fixed');

export const exportTargetFindings = operation(routes.exports.ofTarget, async ({ input, caller }, context) => {
  const { targetId, format } = input;
  const subject = await subjectOf(context, caller, targetId, null);
  const hidesFixed = format === 'sarif' && !input.userStatus && !input.status;
  const filters = hidesFixed ? { ...input, userStatus: NOT_FIXED } : input;

  const appearances = await matchingFindings(
    context.db,
    { ...caller, targetId },
    filters,
    context.clock.now(),
  )
    .select('latestAppearanceId as id')
    .orderBy(worstFirst(columnsOf('targetFindings')))
    .execute();
  return toDownload(context, format, subject, readFindings(context, appearances));
});

export const exportScanFindings = operation(routes.exports.ofScan, async ({ input, caller }, context) => {
  const { scanId, format, severity } = input;
  const scan = await ask(context.bus, internal.getScanFacts, { accountId: caller.accountId, scanId });
  const stored = await context.db.scan.findUnique({ where: { id: scanId } });
  const tools = stored?.tools ?? [];
  const subject = {
    ...(await subjectOf(context, caller, scan.targetId, scanId)),
    sources: tools.length > 0 ? tools : [scan.engine],
    ...(scan.preview && { previewUrl: maskUrl(scan.scanUrl) }),
  };

  // An upload of SARIF closes the alerts that it lacks.
  const own = appearancesIn(scanId);
  const exported = format === 'sarif' ? own.unionAll(notRetestedBy(context.db, stored ?? scan)) : own;
  const { query, finding, appearance } = withFinding(context.db, exported);
  const hasStatus = [input.userStatus, input.status].map(
    (given) => given && eb(statusOf(finding, appearance, scan), '=', anyOf(given)),
  );
  const appearances = await query
    .select(named({ id: appearance.id, notRetested: sql<boolean>`${appearance.scanId} <> ${scanId}` }))
    .where(allOf(...hasStatus, severity && eb(appearance.severity, '=', anyOf(severity))))
    .orderBy(scanOrder(appearance))
    .execute();
  return toDownload(context, format, subject, readFindings(context, appearances, scan));
});

async function subjectOf({ bus, clock }: Context, caller: Principal, id: string, scanId: string | null) {
  const { domain, scanUrl } = (await request(bus, routes.targets.get, { caller, input: { id } })).target;
  return { exportedAt: clock.now().toISOString(), target: { id, domain, scanUrl: maskUrl(scanUrl) }, scanId };
}

async function toDownload(
  { bus }: Context,
  format: ExportFormat,
  subject: ExportSubject,
  findings: AsyncIterable<ExportedFinding>,
): Promise<Download> {
  const name = `findings-${subject.target.domain}-${subject.scanId ?? asDay(subject.exportedAt)}`;
  return {
    file: await putFile(bus, writeFindings(format, subject, findings)),
    contentType: `${EXPORT_TYPES[format]}; charset=utf-8`,
    fileName: toFileName(name, format),
  };
}

/** A scan that has stored no result yet has no row here, so only the orchestrator's facts are sure. */
type ExportedScan = Pick<Scan, 'id' | 'targetId' | 'engine'> & Partial<Pick<Scan, 'tools' | 'settledAt'>>;

/**
 * Selects the latest appearances of the open findings in a scan's SARIF category that it neither reported nor
 * disproved. Its `not_retested` verdicts are not enough: a retest has none for the findings that it leaves alone, and
 * a scan that is still running has none at all.
 */
function notRetestedBy(tx: Tx, scan: ExportedScan) {
  const { query, finding, appearance } = withLatestAppearance(tx, findingsAbsentFrom(scan));
  const verdict = eb
    .selectFrom('scanFindings')
    .innerJoin('verdicts', 'appearanceId', 'id')
    .select('change')
    .where((row) =>
      row.and({ 'verdicts.scanId': scan.id, targetId: scan.targetId, fingerprint: finding.fingerprint }),
    )
    .limit(1);
  const isInCategory =
    scan.engine === IMPORT_ENGINE
      ? eb(appearance.tool, '=', anyOf(scan.tools ?? []))
      : eb(finding.engine, '=', scan.engine);
  const isNewer = sql`(${finding.firstSeenAt} > ${scan.settledAt ?? null}) IS TRUE`;
  return query
    .selectAll('appearance')
    .where(isOpenStatus(finding.userStatus))
    .where(sql<boolean>`coalesce(${verdict} = 'not_retested', ${isInCategory} AND NOT ${isNewer})`);
}
