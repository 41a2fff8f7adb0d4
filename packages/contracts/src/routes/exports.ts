import { z } from 'zod';
import { download } from '../files.js';
import { EXPORT_TYPES, exportFormat } from '../resources/export.js';
import { findingFilters } from '../resources/finding-filters.js';
import { defineRoutes } from './define-routes.js';

const shared = {
  service: 'findings',
  access: 'read',
  method: 'GET',
  output: download,
  downloadTypes: Object.values(EXPORT_TYPES),
  deadlineSeconds: 120,
} as const;

const format = exportFormat.default('json');

export const findingExports = defineRoutes('exports', shared, {
  ofTarget: {
    path: '/targets/:targetId/findings/export',
    summary: "Download a target's findings",
    description:
      'SARIF leaves out fixed findings unless a status is asked for, since it has no way to say so.',
    query: z.object({ format, ...findingFilters.shape }),
  },
  ofScan: {
    path: '/scans/:scanId/findings/export',
    summary: "Download a scan's findings",
    query: z.object({
      format,
      ...findingFilters.pick({ severity: true, userStatus: true, status: true }).shape,
    }),
  },
});
