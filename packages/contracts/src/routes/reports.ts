import { z } from 'zod';
import { pageFields, pageQuery, queryInteger } from '../fields.js';
import { download, PDF_TYPE } from '../files.js';
import { report, reportSummary, snapshot, snapshotSummary } from '../resources/report.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'reporting', access: 'read', method: 'GET', deadlineSeconds: 30 } as const;
const pdf = {
  rendersPdf: true,
  mayBePending: true,
  errors: ['pdf_unavailable'],
  deadlineSeconds: 60,
} as const;
const pdfDownload = { ...pdf, output: download, downloadTypes: [PDF_TYPE] } as const;

export const reports = defineRoutes('reports', shared, {
  list: {
    path: '/targets/:targetId/reports',
    summary: "List a target's reports",
    description: 'Most recently updated first. There are none until a scan has completed.',
    output: z.object({ reports: z.array(reportSummary) }),
    mayBePending: true,
  },
  get: {
    path: '/targets/:targetId/reports/:reportId',
    summary: 'Get a report, with its snapshots',
    query: z.object({
      snapshots: queryInteger(0, 1_000_000)
        .optional()
        .describe('Only the newest so many. By default all, as far as they fit in 32 MiB.'),
    }),
    output: z.object({ report }),
    mayBePending: true,
  },
  renderPdf: {
    ...pdf,
    method: 'POST',
    path: '/targets/:targetId/reports/:reportId/pdf',
    summary: "Render a report's current text as a PDF",
    output: z.object({ ready: z.literal(true), pdfUrl: z.string() }),
  },
  downloadPdf: {
    ...pdfDownload,
    path: '/targets/:targetId/reports/:reportId/pdf/download',
    summary: "Download a report's current text as a PDF",
    description: 'It is rendered first if need be.',
    query: z.object({
      v: z
        .string()
        .optional()
        .describe('As in `pdfUrl`, for caches. The text is the current one, whatever it is.'),
    }),
  },
  listSnapshots: {
    path: '/targets/:targetId/reports/:reportId/snapshots',
    summary: "List a report's snapshots, without their text",
    description: 'Newest first.',
    query: pageQuery,
    output: z.object({ snapshots: z.array(snapshotSummary), ...pageFields }),
  },
  getSnapshot: {
    path: '/targets/:targetId/reports/:reportId/snapshots/:snapshotId',
    summary: 'Get one snapshot',
    output: z.object({ snapshot }),
  },
  downloadSnapshotPdf: {
    ...pdfDownload,
    path: '/targets/:targetId/reports/:reportId/snapshots/:snapshotId/pdf/download',
    summary: 'Download one snapshot as a PDF',
  },
});
