import { MEBIBYTE, routes, stillGenerating } from '@sortie/contracts';
import { sql } from 'kysely';
import { operation } from '../context.js';
import { freshenReports } from '../projection/current-texts.js';
import {
  findReport,
  pdfUrlOf,
  reportsOf,
  snapshotsIn,
  snapshotsOf,
  toReportSummary,
  toSnapshotSummary,
} from './report.js';

/** A report's reply stops adding older snapshots at this much text. Each can still be fetched by itself. */
const MAX_SNAPSHOT_BYTES = 32 * MEBIBYTE;

export const listReports = operation(routes.reports.list, async ({ input, caller }, context) => {
  const { db } = context;
  const { isCurrent, outage } = await freshenReports(context, caller, input.targetId);
  const reports = await reportsOf(db, input.targetId)
    .orderBy('updatedAt', 'desc')
    .orderBy('nodeKey')
    .execute();
  if (reports.length === 0 && !isCurrent) {
    if (outage) throw outage;
    return stillGenerating('The first report');
  }

  const snapshots = await snapshotsIn(db)
    .where((eb) =>
      eb.or(reports.map(({ id, snapshotCount }) => eb.and({ reportId: id, number: snapshotCount }))),
    )
    .execute();
  return {
    reports: reports.flatMap((report) =>
      snapshots
        .filter(({ reportId }) => reportId === report.id)
        .map((latest) => toReportSummary(report, latest)),
    ),
  };
});

export const getReport = operation(routes.reports.get, async ({ input, caller }, context) => {
  const { db } = context;
  const { id } = await findReport(context, caller, input);
  const { domain, isCurrent, outage } = await freshenReports(context, caller, input.targetId);
  // While the other services are away, the last text is better than none.
  if (!isCurrent && !outage) return stillGenerating('The report');

  const report = await reportsOf(db, input.targetId)
    .select('markdown')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const latest = await snapshotsOf(db, report).limit(1).executeTakeFirstOrThrow();
  const fitting = sql<number>`(
    SELECT number FROM (
      SELECT number, sum(octet_length(markdown)) OVER (ORDER BY number DESC) AS bytes FROM snapshots
      WHERE report_id = ${id} AND number <= ${report.snapshotCount} ORDER BY number DESC LIMIT ${input.snapshots ?? null}
    ) AS newest WHERE bytes <= ${MAX_SNAPSHOT_BYTES}
  )`;
  const snapshots = await snapshotsOf(db, report).select('markdown').where('number', 'in', fitting).execute();
  return {
    report: {
      ...toReportSummary(report, latest),
      targetDomain: domain,
      markdownContent: report.markdown,
      pdfUrl: report.isPrinted ? pdfUrlOf(report) : null,
      latestSnapshotId: latest.id,
      snapshots: snapshots.map((each) => ({
        ...toSnapshotSummary(report, each),
        markdownContent: each.markdown,
      })),
    },
  };
});
