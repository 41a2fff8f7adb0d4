import type { Principal, ReportSummary, SnapshotSummary } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { type InferResult, sql } from 'kysely';
import { type Context, kysely, type Tx } from '../context.js';
import { toCounts, toNodeKey } from '../stored.js';

const isPrinted = (table: 'reports' | 'snapshots') =>
  sql<boolean>`EXISTS (SELECT FROM prints WHERE digest = ${sql.table(table)}.digest AND pdf IS NOT NULL)`.as(
    'isPrinted',
  );

// Neither selects the text, which may be megabytes.

export const reportsOf = (db: Tx, targetId: string) =>
  kysely(db)
    .selectFrom('reports')
    .select(['id', 'targetId', 'nodeKey', 'title', 'digest', 'findingsSummary', 'snapshotCount', 'updatedAt'])
    .select(isPrinted('reports'))
    .where('targetId', '=', targetId);

/** Newest first. */
export const snapshotsIn = (db: Tx) =>
  kysely(db)
    .selectFrom('snapshots')
    .select(['id', 'reportId', 'scanId', 'title', 'digest', 'findingsSummary', 'generatedAt'])
    .select(isPrinted('snapshots'))
    .orderBy('number', 'desc');

export type ReportRow = InferResult<ReturnType<typeof reportsOf>>[number];
type SnapshotRow = InferResult<ReturnType<typeof snapshotsIn>>[number];

/** Leaves out any that was added since the report was read. */
export const snapshotsOf = (db: Tx, { id, snapshotCount }: ReportRow) =>
  snapshotsIn(db).where('reportId', '=', id).where('number', '<=', snapshotCount);

export type ReportIds = Record<'targetId' | 'reportId', string>;

export async function findReport({ db, projector }: Context, { accountId }: Principal, ids: ReportIds) {
  await projector.maskOldCopies({ id: ids.targetId, accountId });
  return reportsOf(db, ids.targetId)
    .where((eb) => eb.and({ id: ids.reportId, accountId }))
    .executeTakeFirstOrThrow(() => notFound('report', ids.reportId));
}

const pathOf = ({ targetId, id }: ReportRow): string => `/v1/targets/${targetId}/reports/${id}`;

/** It changes with the text, so that a client can tell, and no cache on the way can serve an older PDF. */
export const pdfUrlOf = (report: ReportRow): string =>
  `${pathOf(report)}/pdf/download?v=${report.digest.slice(0, 16)}`;

export const toSnapshotSummary = (report: ReportRow, snapshot: SnapshotRow): SnapshotSummary => ({
  id: snapshot.id,
  title: snapshot.title,
  nodeKey: toNodeKey(report.nodeKey),
  scanId: snapshot.scanId,
  pdfUrl: snapshot.isPrinted ? `${pathOf(report)}/snapshots/${snapshot.id}/pdf/download` : null,
  findingsSummary: toCounts(snapshot.findingsSummary),
  generatedAt: snapshot.generatedAt.toISOString(),
});

export const toReportSummary = (report: ReportRow, latest: SnapshotRow): ReportSummary => ({
  id: report.id,
  targetId: report.targetId,
  nodeKey: toNodeKey(report.nodeKey),
  title: report.title,
  findingsSummary: toCounts(report.findingsSummary),
  snapshotCount: report.snapshotCount,
  latestSnapshot: toSnapshotSummary(report, latest),
  updatedAt: report.updatedAt.toISOString(),
});
