import { z } from 'zod';
import { id, pageFields, pageQuery, queryInteger } from '../fields.js';
import { download, PDF_TYPE } from '../files.js';
import { defineRoute } from '../operation.js';
import { report, reportSummary, snapshot, snapshotSummary } from '../resources/report.js';

const shared = { service: 'reporting', access: 'read', deadlineSeconds: 30 } as const;
const pdf = {
  ...shared,
  rendersPdf: true,
  mayBePending: true,
  errors: ['pdf_unavailable'],
  deadlineSeconds: 60,
} as const;
const pdfDownload = { ...pdf, method: 'GET', output: download, downloadTypes: [PDF_TYPE] } as const;

const reportParams = z.object({ targetId: id, reportId: id });
const snapshotParams = reportParams.extend({ snapshotId: id });

export const reports = {
  list: defineRoute({
    ...shared,
    name: 'reports.list',
    method: 'GET',
    path: '/targets/:targetId/reports',
    summary: "List a target's reports",
    description: 'Most recently updated first. There are none until a scan has completed.',
    params: z.object({ targetId: id }),
    output: z.object({ reports: z.array(reportSummary) }),
    mayBePending: true,
  }),
  get: defineRoute({
    ...shared,
    name: 'reports.get',
    method: 'GET',
    path: '/targets/:targetId/reports/:reportId',
    summary: 'Get a report, with its snapshots',
    params: reportParams,
    query: z.object({
      snapshots: queryInteger(0, 1_000_000)
        .optional()
        .describe('Only the newest so many. By default all, as far as they fit in 32 MiB.'),
    }),
    output: z.object({ report }),
    mayBePending: true,
  }),
  renderPdf: defineRoute({
    ...pdf,
    name: 'reports.renderPdf',
    method: 'POST',
    path: '/targets/:targetId/reports/:reportId/pdf',
    summary: "Render a report's current text as a PDF",
    params: reportParams,
    output: z.object({ ready: z.literal(true), pdfUrl: z.string() }),
  }),
  downloadPdf: defineRoute({
    ...pdfDownload,
    name: 'reports.downloadPdf',
    path: '/targets/:targetId/reports/:reportId/pdf/download',
    summary: "Download a report's current text as a PDF",
    description: 'It is rendered first if need be.',
    params: reportParams,
    query: z.object({
      v: z
        .string()
        .optional()
        .describe('As in `pdfUrl`, for caches. The text is the current one, whatever it is.'),
    }),
  }),
  listSnapshots: defineRoute({
    ...shared,
    name: 'reports.listSnapshots',
    method: 'GET',
    path: '/targets/:targetId/reports/:reportId/snapshots',
    summary: "List a report's snapshots, without their text",
    description: 'Newest first.',
    params: reportParams,
    query: pageQuery,
    output: z.object({ snapshots: z.array(snapshotSummary), ...pageFields }),
  }),
  getSnapshot: defineRoute({
    ...shared,
    name: 'reports.getSnapshot',
    method: 'GET',
    path: '/targets/:targetId/reports/:reportId/snapshots/:snapshotId',
    summary: 'Get one snapshot',
    params: snapshotParams,
    output: z.object({ snapshot }),
  }),
  downloadSnapshotPdf: defineRoute({
    ...pdfDownload,
    name: 'reports.downloadSnapshotPdf',
    path: '/targets/:targetId/reports/:reportId/snapshots/:snapshotId/pdf/download',
    summary: 'Download one snapshot as a PDF',
    params: snapshotParams,
  }),
};
