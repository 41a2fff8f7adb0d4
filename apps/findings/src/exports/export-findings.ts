import {
  type Download,
  EXPORT_TYPES,
  type ExportedFinding,
  type ExportFormat,
  type ExportSubject,
  internal,
  type Principal,
  routes,
  userStatus,
} from '@sortie/contracts';
import { asDay, maskUrl, toFileName } from '@sortie/domain';
import { writeFindings } from '@sortie/scan-formats';
import { ask, putFile, request } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { matchingFindings } from '../reading/filters.js';
import { JOIN_KNOWN, statusIn } from '../reading/fragments.js';
import { SCAN_ORDER } from '../reading/list-scan-findings.js';
import { WORST_FIRST } from '../reading/find-page.js';
import { type Appearance, readFindings } from './read-findings.js';
import { unretestedBy } from './unretested.js';

const NOT_FIXED = userStatus.options.filter((status) => status !== 'fixed');

export const exportTargetFindings = operation(routes.exports.ofTarget, async ({ input, caller }, context) => {
  const { targetId, format } = input;
  const subject = await subjectOf(context, caller, targetId, null);
  const hidesFixed = format === 'sarif' && !input.userStatus && !input.status;
  const filters = hidesFixed ? { ...input, userStatus: NOT_FIXED } : input;

  const appearances = await context.db.$queryRaw<Appearance[]>`
    SELECT known.latest_appearance_id AS id
    FROM ${matchingFindings({ ...caller, targetId }, filters, context.clock.now())} ${WORST_FIRST}`;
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
  const hasStatus = (given?: string[]) =>
    given ? Prisma.sql`AND ${statusIn(scan)} = ANY (${given}::text[])` : Prisma.empty;

  // An upload of SARIF closes the alerts that it lacks.
  const kept = format === 'sarif' ? Prisma.sql`UNION ALL ${unretestedBy(stored ?? scan)}` : Prisma.empty;

  const appearances = await context.db.$queryRaw<Appearance[]>`
    SELECT found.id, found.scan_id <> ${scanId}::uuid AS "notRetested"
    FROM (SELECT * FROM scan_findings WHERE scan_id = ${scanId}::uuid ${kept}) AS found ${JOIN_KNOWN}
    WHERE true ${hasStatus(input.userStatus)} ${hasStatus(input.status)}
      ${severity ? Prisma.sql`AND found.severity = ANY (${severity}::severity[])` : Prisma.empty}
    ${SCAN_ORDER}`;
  return toDownload(context, format, subject, readFindings(context, appearances, scan));
});

async function subjectOf(
  { bus, clock }: Context,
  caller: Principal,
  id: string,
  scanId: string | null,
): Promise<ExportSubject> {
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
