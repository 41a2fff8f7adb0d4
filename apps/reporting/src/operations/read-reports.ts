import { MEBIBYTE, routes, stillGenerating } from '@sortie/contracts';
import { kysely, operation, type Store } from '../context.js';
import { findPrinted } from '../pdf/request-print.js';
import { freshenReports } from '../projection/current-texts.js';
import {
  findReport,
  pdfUrlOf,
  REPORT_SUMMARY,
  type ReportRow,
  SNAPSHOT_SUMMARY,
  toReportSummary,
  toSnapshotSummary,
} from './report.js';

/** A report's reply stops adding older snapshots at this much text. Each can still be fetched by itself. */
const MAX_SNAPSHOT_BYTES = 32 * MEBIBYTE;

const latestOf = ({ id, snapshotCount }: ReportRow) => ({ reportId: id, number: snapshotCount });

export const listReports = operation(
  routes.reports.list,
  async ({ input: { targetId }, caller }, context) => {
    const { isCurrent, outage } = await freshenReports(context, caller, targetId);
    const reports = await context.db.report.findMany({
      where: { targetId },
      orderBy: [{ updatedAt: 'desc' }, { nodeKey: 'asc' }],
      select: REPORT_SUMMARY,
    });
    if (reports.length === 0 && !isCurrent) {
      if (outage) throw outage;
      return stillGenerating('The first report');
    }

    const snapshots = await context.db.snapshot.findMany({
      where: { OR: reports.map(latestOf) },
      select: SNAPSHOT_SUMMARY,
    });
    const printed = await findPrinted(
      context,
      snapshots.map(({ digest }) => digest),
    );
    const latest = new Map(snapshots.map((snapshot) => [snapshot.reportId, snapshot]));
    return {
      reports: reports.flatMap((report) => {
        const snapshot = latest.get(report.id);
        return snapshot ? toReportSummary(report, snapshot, printed) : [];
      }),
    };
  },
);

export const getReport = operation(routes.reports.get, async ({ input, caller }, context) => {
  const { db } = context;
  const { id } = await findReport(context, caller, input);
  const { domain, isCurrent, outage } = await freshenReports(context, caller, input.targetId);
  // While the other services are away, the last text is better than none.
  if (!isCurrent && !outage) return stillGenerating('The report');

  const report = await db.report.findUniqueOrThrow({
    where: { id },
    select: { ...REPORT_SUMMARY, markdown: true },
  });
  const latest = await db.snapshot.findFirstOrThrow({ where: latestOf(report), select: SNAPSHOT_SUMMARY });
  const snapshots = await readNewestSnapshots(context, report, input.snapshots ?? report.snapshotCount);
  const printed = await findPrinted(
    context,
    [report, latest, ...snapshots].map(({ digest }) => digest),
  );
  return {
    report: {
      ...toReportSummary(report, latest, printed),
      targetDomain: domain,
      markdownContent: report.markdown,
      pdfUrl: printed.has(report.digest) ? pdfUrlOf(report) : null,
      latestSnapshotId: latest.id,
      snapshots: snapshots.map((snapshot) => ({
        ...toSnapshotSummary(report, snapshot, printed),
        markdownContent: snapshot.markdown,
      })),
    },
  };
});

async function readNewestSnapshots({ db }: Store, { id, snapshotCount }: ReportRow, wanted: number) {
  const sizes = await kysely(db)
    .selectFrom('snapshots')
    .select(({ fn }) => fn<number>('octet_length', ['markdown']).as('bytes'))
    .where('reportId', '=', id)
    .where('number', '<=', snapshotCount)
    .orderBy('number', 'desc')
    .limit(wanted)
    .execute();
  let room = MAX_SNAPSHOT_BYTES;
  const fitting = sizes.filter(({ bytes }) => (room -= bytes) >= 0).length;
  return db.snapshot.findMany({
    where: { reportId: id, number: { gt: snapshotCount - fitting, lte: snapshotCount } },
    orderBy: { number: 'desc' },
    select: { ...SNAPSHOT_SUMMARY, markdown: true },
  });
}
