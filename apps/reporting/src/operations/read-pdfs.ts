import { type Principal, PDF_TYPE, routes, stillGenerating } from '@sortie/contracts';
import { asDay, toFileName } from '@sortie/domain';
import { notFound } from '@sortie/service-kit';
import { type Context, kysely, operation } from '../context.js';
import { type Printable, requestPdf, requestPrint } from '../pdf/request-print.js';
import { freshenReports } from '../projection/current-texts.js';
import { findReport, pdfUrlOf, type ReportIds, type ReportRow, snapshotsOf } from './report.js';

const PENDING = stillGenerating('The PDF');

export const renderPdf = operation(routes.reports.renderPdf, async ({ input, caller }, context) => {
  const report = await findCurrentReport(context, caller, input);
  if (!report || !(await requestPrint(context, textIn(context, 'reports', report)))) return PENDING;
  return { ready: true as const, pdfUrl: pdfUrlOf(report) };
});

export const downloadPdf = operation(routes.reports.downloadPdf, async ({ input, caller }, context) => {
  const report = await findCurrentReport(context, caller, input);
  return report ? toDownload(context, 'reports', report, report.updatedAt) : PENDING;
});

export const downloadSnapshotPdf = operation(
  routes.reports.downloadSnapshotPdf,
  async ({ input, caller }, context) => {
    const snapshot = await snapshotsOf(context.db, await findReport(context, caller, input))
      .where('id', '=', input.snapshotId)
      .executeTakeFirstOrThrow(() => notFound('snapshot', input.snapshotId));
    return toDownload(context, 'snapshots', snapshot, snapshot.generatedAt);
  },
);

/** A PDF is sent on to others, so it is refused where it might be stale. */
async function findCurrentReport(context: Context, caller: Principal, ids: ReportIds) {
  const { isCurrent, outage } = await freshenReports(context, caller, ids.targetId);
  const report = await findReport(context, caller, ids);
  if (outage) throw outage;
  return isCurrent ? report : undefined;
}

type Table = 'reports' | 'snapshots';
type Text = Pick<ReportRow, 'id' | 'digest' | 'title'>;

function textIn({ db }: Context, table: Table, { id, digest }: Text): Printable {
  const stored = kysely(db)
    .selectFrom(table)
    .select('document')
    .where('id', '=', id)
    .where('digest', '=', digest);
  return { digest, read: async () => (await stored.executeTakeFirst())?.document };
}

async function toDownload(context: Context, table: Table, text: Text, at: Date) {
  const file = await requestPdf(context, textIn(context, table, text));
  const fileName = toFileName(`${text.title} ${asDay(at.toISOString())}`.toLowerCase(), 'pdf');
  return file ? { file, contentType: PDF_TYPE, fileName } : PENDING;
}
