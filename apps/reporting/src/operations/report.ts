import type { Principal, ReportSummary, SnapshotSummary } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import type { Context, Store } from '../context.js';
import type { Prisma } from '../generated/client.js';
import { toCounts, toNodeKey } from '../stored.js';

// Neither has the text, which may be megabytes.
export const REPORT_SUMMARY = {
  id: true,
  targetId: true,
  nodeKey: true,
  title: true,
  digest: true,
  findingsSummary: true,
  snapshotCount: true,
  updatedAt: true,
} as const;
export const SNAPSHOT_SUMMARY = {
  id: true,
  reportId: true,
  scanId: true,
  title: true,
  digest: true,
  findingsSummary: true,
  generatedAt: true,
} as const;

export type ReportRow = Prisma.ReportGetPayload<{ select: typeof REPORT_SUMMARY }>;
export type SnapshotRow = Prisma.SnapshotGetPayload<{ select: typeof SNAPSHOT_SUMMARY }>;

export interface ReportIds {
  targetId: string;
  reportId: string;
}

export async function findReport(
  { db, projector }: Context,
  { accountId }: Principal,
  { targetId, reportId }: ReportIds,
) {
  await projector.maskOldCopies({ id: targetId, accountId });
  const report = await db.report.findUnique({
    where: { id: reportId, targetId, accountId },
    select: REPORT_SUMMARY,
  });
  if (!report) throw notFound('report', reportId);
  return report;
}

export async function findSnapshot({ db }: Store, report: ReportRow, id: string): Promise<SnapshotRow> {
  const snapshot = await db.snapshot.findUnique({
    where: { id, reportId: report.id },
    select: SNAPSHOT_SUMMARY,
  });
  if (!snapshot) throw notFound('snapshot', id);
  return snapshot;
}

const pathOf = ({ targetId, id }: ReportRow): string => `/v1/targets/${targetId}/reports/${id}`;

/** It changes with the text, so that a client can tell, and no cache on the way can serve an older PDF. */
export const pdfUrlOf = (report: ReportRow): string =>
  `${pathOf(report)}/pdf/download?v=${report.digest.slice(0, 16)}`;

export const toSnapshotSummary = (
  report: ReportRow,
  { id, title, scanId, digest, findingsSummary, generatedAt }: SnapshotRow,
  printed: Set<string>,
): SnapshotSummary => ({
  id,
  title,
  nodeKey: toNodeKey(report.nodeKey),
  scanId,
  pdfUrl: printed.has(digest) ? `${pathOf(report)}/snapshots/${id}/pdf/download` : null,
  findingsSummary: toCounts(findingsSummary),
  generatedAt: generatedAt.toISOString(),
});

export const toReportSummary = (
  report: ReportRow,
  latest: SnapshotRow,
  printed: Set<string>,
): ReportSummary => ({
  id: report.id,
  targetId: report.targetId,
  nodeKey: toNodeKey(report.nodeKey),
  title: report.title,
  findingsSummary: toCounts(report.findingsSummary),
  snapshotCount: report.snapshotCount,
  latestSnapshot: toSnapshotSummary(report, latest, printed),
  updatedAt: report.updatedAt.toISOString(),
});
