import { z } from 'zod';
import { count, id, namedObject, severityCounts, timestamp } from '../fields.js';

const nodeKey = z
  .string()
  .nullable()
  .describe('A host and its first path segment, such as `app.example/admin`. Null for the whole target.');

const pdfUrl = z
  .string()
  .nullable()
  .describe('The path that downloads the PDF, while one of this very text is cached.');

const findingsSummary = severityCounts.describe('The findings that are open or in progress.');

export const snapshotSummary = namedObject('SnapshotSummary', {
  id,
  title: z.string(),
  nodeKey,
  scanId: id,
  pdfUrl,
  findingsSummary,
  generatedAt: timestamp,
});
export type SnapshotSummary = z.infer<typeof snapshotSummary>;

export const snapshot = snapshotSummary
  .extend({ markdownContent: z.string() })
  .meta({ id: 'Snapshot', description: 'A report as it stood when a scan completed. It never changes.' });
export type Snapshot = z.infer<typeof snapshot>;

export const reportSummary = namedObject('ReportSummary', {
  id,
  targetId: id,
  nodeKey,
  title: z.string(),
  findingsSummary,
  snapshotCount: count,
  latestSnapshot: snapshotSummary,
  updatedAt: timestamp,
});
export type ReportSummary = z.infer<typeof reportSummary>;

export const report = reportSummary
  .extend({
    targetDomain: z.string(),
    markdownContent: z.string().describe('The current text, which follows triage.'),
    pdfUrl,
    latestSnapshotId: id,
    snapshots: z.array(snapshot).describe('Newest first.'),
  })
  .meta({ id: 'Report' });
export type Report = z.infer<typeof report>;
