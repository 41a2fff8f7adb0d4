import { z } from 'zod';
import { id, timestamp } from '../fields.js';
import { findingScope, headline, manualRetest, presence, risk, scanFinding, writeUp } from './finding.js';

export const EXPORT_TYPES = {
  sarif: 'application/sarif+json',
  csv: 'text/csv',
  json: 'application/json',
} as const;
export const exportFormat = z.enum(['sarif', 'csv', 'json']);
export type ExportFormat = z.infer<typeof exportFormat>;

/** It holds every part of the identity, so that importing it gives the same finding. */
export const exportedFinding = z.object({
  id: id.describe("The target's finding, or the scan's where the target has none."),
  fingerprint: z.string(),
  ...headline.shape,
  ...risk.shape,
  ...writeUp.shape,
  ...scanFinding.pick({ cweId: true, affectedUrl: true, locations: true, agent: true, userStatus: true })
    .shape,
  ruleId: z.string().nullable(),
  scope: findingScope,
  line: z.int().nullable(),
  anchor: z.string().nullable(),
  method: z.string().nullable(),
  parameter: z.string().nullable(),
  note: z.string().nullable().describe('The note that came with its status.'),
  acceptedUntil: timestamp.nullable(),
  presence,
  manualRetest: manualRetest
    .nullish()
    .describe('Set where it is fixed on a retest by a person, not by a scan.'),
  firstSeenAt: timestamp,
  lastSeenAt: timestamp,
  dueAt: timestamp.nullable(),
});
export type ExportedFinding = z.infer<typeof exportedFinding>;

export const exportSubject = z.object({
  exportedAt: timestamp,
  target: z.object({ id, domain: z.string(), scanUrl: z.string() }),
  scanId: id.nullable(),
  sources: z.array(z.string()).optional().describe("The scan's engine, or the tools of its imported file."),
  previewUrl: z.string().optional().describe("What a preview scanned in the target's place."),
});
export type ExportSubject = z.infer<typeof exportSubject>;

export const findingsExport = z.object({
  format: z.literal('sortie-findings'),
  version: z.literal(1),
  ...exportSubject.shape,
  findings: z.array(exportedFinding),
});
