import { z } from 'zod';
import { id, queryBoolean } from '../fields.js';
import { defineRoute } from '../operation.js';
import { FORMAT_HINTS, importSummary, MAX_IMPORT_BYTES } from '../resources/import.js';
import { scanContext, scanDetail } from '../resources/scan.js';

export const imports = {
  create: defineRoute({
    name: 'imports.create',
    service: 'findings',
    access: 'scan',
    method: 'POST',
    path: '/targets/:targetId/imports',
    summary: "Import a scanner's file as a scan, all or nothing",
    description: 'The body is the file itself, whatever its content type. It may be gzipped.',
    params: z.object({ targetId: id }),
    query: z.object({
      format: z.enum(FORMAT_HINTS).optional().describe('Detected by default.'),
      closeMissing: queryBoolean
        .default(false)
        .describe("Mark as fixed the same tool's open findings that the file lacks."),
      force: queryBoolean
        .default(false)
        .describe(
          "Let the file change statuses even if it was imported before, or seems to be another app's.",
        ),
      preview: queryBoolean.default(false).describe("Compare with the target's findings, and change none."),
      ...scanContext.shape,
    }),
    maxUploadBytes: MAX_IMPORT_BYTES,
    output: z.object({ scan: scanDetail, summary: importSummary }),
    status: 201,
    errors: ['license_inactive', 'unknown_format', 'invalid_file', 'idempotency_key_reused'],
    audit: 'scan',
    acceptsIdempotencyKey: true,
    deadlineSeconds: 280,
  }),
};
