import { z } from 'zod';
import { queryBoolean, text } from '../fields.js';
import { FORMAT_HINTS, importSummary, MAX_CATEGORY_LENGTH, MAX_IMPORT_BYTES } from '../resources/import.js';
import { scanContext, scanDetail } from '../resources/scan.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'findings' } as const;

export const imports = defineRoutes('imports', shared, {
  create: {
    access: 'scan',
    method: 'POST',
    path: '/targets/:targetId/imports',
    summary: "Import a scanner's file as a scan, all or nothing",
    description:
      "The body is the file itself, whatever its content type. It may be gzipped. The file's own triage applies only if the key has the `triage` scope too.",
    query: z.object({
      format: z.enum(FORMAT_HINTS).optional().describe('Detected by default.'),
      closeMissing: queryBoolean
        .default(false)
        .describe('Mark as fixed the open findings of the same tool and category that the file lacks.'),
      category: text(MAX_CATEGORY_LENGTH)
        .optional()
        .describe("Tells this analysis from the tool's others. By default, what the file says it scanned."),
      force: queryBoolean
        .default(false)
        .describe(
          "Let the file change statuses even if it was imported before, or seems to be another app's.",
        ),
      preview: queryBoolean
        .default(false)
        .describe("Compare a branch's results with the target's findings, by path, and change none."),
      dryRun: queryBoolean.optional().describe('Show exactly what this import would do, and do none of it.'),
      confirmation: z
        .string()
        .max(100)
        .optional()
        .describe("A dry run's. The import is then refused unless it would do what that showed."),
      ...scanContext.shape,
    }),
    maxUploadBytes: MAX_IMPORT_BYTES,
    refusesBlank: ['preview', 'dryRun', 'confirmation', 'category'],
    output: z.object({
      scan: scanDetail,
      summary: importSummary,
      confirmation: z.string().optional().describe('Given by a dry run.'),
    }),
    status: 201,
    errors: [
      'license_inactive',
      'unknown_format',
      'invalid_file',
      'dry_run_outdated',
      'idempotency_key_reused',
    ],
    audit: 'scan',
    acceptsIdempotencyKey: true,
    deadlineSeconds: 280,
  },
});
