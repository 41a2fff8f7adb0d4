import { routes } from '@sortie/contracts';
import { notFound, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findReport, snapshotsOf, toSnapshotSummary } from './report.js';

export const listSnapshots = operation(routes.reports.listSnapshots, async ({ input, caller }, context) => {
  await context.projector.freshen(caller.accountId, input.targetId);
  const report = await findReport(context, caller, input);
  const { skip, take } = rowsOfPage(input);
  const snapshots = await snapshotsOf(context.db, report).limit(take).offset(skip).execute();
  return {
    snapshots: snapshots.map((snapshot) => toSnapshotSummary(report, snapshot)),
    ...pageSummary(input, report.snapshotCount),
  };
});

export const getSnapshot = operation(routes.reports.getSnapshot, async ({ input, caller }, context) => {
  const report = await findReport(context, caller, input);
  const snapshot = await snapshotsOf(context.db, report)
    .select('markdown')
    .where('id', '=', input.snapshotId)
    .executeTakeFirstOrThrow(() => notFound('snapshot', input.snapshotId));
  return { snapshot: { ...toSnapshotSummary(report, snapshot), markdownContent: snapshot.markdown } };
});
