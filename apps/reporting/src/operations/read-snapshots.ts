import { routes } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findPrinted } from '../pdf/request-print.js';
import { findReport, findSnapshot, SNAPSHOT_SUMMARY, toSnapshotSummary } from './report.js';

export const listSnapshots = operation(routes.reports.listSnapshots, async ({ input, caller }, context) => {
  await context.projector.freshen(caller.accountId, input.targetId);
  const report = await findReport(context, caller, input);
  const snapshots = await context.db.snapshot.findMany({
    where: { reportId: report.id, number: { lte: report.snapshotCount } },
    orderBy: { number: 'desc' },
    select: SNAPSHOT_SUMMARY,
    ...rowsOfPage(input),
  });
  const printed = await findPrinted(
    context,
    snapshots.map(({ digest }) => digest),
  );
  return {
    snapshots: snapshots.map((snapshot) => toSnapshotSummary(report, snapshot, printed)),
    ...pageSummary(input, report.snapshotCount),
  };
});

export const getSnapshot = operation(routes.reports.getSnapshot, async ({ input, caller }, context) => {
  const report = await findReport(context, caller, input);
  const snapshot = await findSnapshot(context, report, input.snapshotId);
  const { markdown } = await context.db.snapshot.findUniqueOrThrow({
    where: { id: snapshot.id },
    select: { markdown: true },
  });
  const printed = await findPrinted(context, [snapshot.digest]);
  return { snapshot: { ...toSnapshotSummary(report, snapshot, printed), markdownContent: markdown } };
});
