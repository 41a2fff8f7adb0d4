import {
  type Download,
  type Principal,
  PDF_TYPE,
  type Pending,
  routes,
  stillGenerating,
} from '@sortie/contracts';
import { asDay, toFileName } from '@sortie/domain';
import { type Context, operation } from '../context.js';
import { type Printable, requestPdf, requestPrint } from '../pdf/request-print.js';
import { freshenReports } from '../projection/current-texts.js';
import { toDocument } from '../stored.js';
import { findReport, findSnapshot, pdfUrlOf, type ReportIds, type ReportRow } from './report.js';

const PENDING = stillGenerating('The PDF');

export const renderPdf = operation(routes.reports.renderPdf, async ({ input, caller }, context) => {
  const report = await findCurrentReport(context, caller, input);
  if (!report || !(await requestPrint(context, currentTextOf(context, report)))) return PENDING;
  return { ready: true as const, pdfUrl: pdfUrlOf(report) };
});

export const downloadPdf = operation(routes.reports.downloadPdf, async ({ input, caller }, context) => {
  const report = await findCurrentReport(context, caller, input);
  return report
    ? toDownload(context, currentTextOf(context, report), report.title, report.updatedAt)
    : PENDING;
});

export const downloadSnapshotPdf = operation(
  routes.reports.downloadSnapshotPdf,
  async ({ input, caller }, context) => {
    const report = await findReport(context, caller, input);
    const { id, digest, title, generatedAt } = await findSnapshot(context, report, input.snapshotId);
    const read = async () =>
      toDocument(
        (await context.db.snapshot.findUniqueOrThrow({ where: { id }, select: { document: true } })).document,
      );
    return toDownload(context, { digest, read }, title, generatedAt);
  },
);

/** A PDF is sent on to others, so it is refused where it might be stale. */
async function findCurrentReport(context: Context, caller: Principal, ids: ReportIds) {
  const { isCurrent, outage } = await freshenReports(context, caller, ids.targetId);
  const report = await findReport(context, caller, ids);
  if (outage) throw outage;
  return isCurrent ? report : undefined;
}

const currentTextOf = ({ db }: Context, { id, digest }: ReportRow): Printable => ({
  digest,
  async read() {
    const report = await db.report.findUnique({ where: { id, digest }, select: { document: true } });
    return report ? toDocument(report.document) : undefined;
  },
});

async function toDownload(
  context: Context,
  printable: Printable,
  title: string,
  at: Date,
): Promise<Download | Pending> {
  const file = await requestPdf(context, printable);
  const fileName = toFileName(`${title} ${asDay(at.toISOString())}`.toLowerCase(), 'pdf');
  return file ? { file, contentType: PDF_TYPE, fileName } : PENDING;
}
