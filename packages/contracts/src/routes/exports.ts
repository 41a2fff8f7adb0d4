import { z } from 'zod';
import { id } from '../fields.js';
import { download } from '../files.js';
import { defineRoute } from '../operation.js';
import { EXPORT_TYPES, exportFormat } from '../resources/export.js';
import { findingFilters } from '../resources/finding-filters.js';

const shared = {
  service: 'findings',
  access: 'read',
  method: 'GET',
  output: download,
  downloadTypes: Object.values(EXPORT_TYPES),
  deadlineSeconds: 120,
} as const;

const format = exportFormat.default('json');

export const findingExports = {
  ofTarget: defineRoute({
    ...shared,
    name: 'exports.ofTarget',
    path: '/targets/:targetId/findings/export',
    summary: "Download a target's findings",
    description:
      'SARIF leaves out fixed findings unless a status is asked for, since it has no way to say so.',
    params: z.object({ targetId: id }),
    query: z.object({ format, ...findingFilters.shape }),
  }),
  ofScan: defineRoute({
    ...shared,
    name: 'exports.ofScan',
    path: '/scans/:scanId/findings/export',
    summary: "Download a scan's findings",
    params: z.object({ scanId: id }),
    query: z.object({
      format,
      ...findingFilters.pick({ severity: true, userStatus: true, status: true }).shape,
    }),
  }),
};
