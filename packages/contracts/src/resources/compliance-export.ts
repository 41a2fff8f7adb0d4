import { z } from 'zod';
import { id, namedObject, timestamp } from '../fields.js';
import { PDF_TYPE } from '../files.js';
import { frameworkDetail } from './control.js';
import { frameworkId } from './framework.js';
import { posture } from './posture.js';
import { scanDetail, scanOutcome } from './scan.js';

export const NOT_A_CERTIFICATION = 'A scan is evidence for an audit, not a certification.';

/** What a scan was pointed at, and how far it got. */
export const scanScope = z.object({
  ...scanDetail.pick({ id: true, scanUrl: true, engine: true, urlsTested: true, login: true, warnings: true })
    .shape,
  kind: z.enum(['full', 'retest', 'import']),
  outcome: scanOutcome,
  endedAt: timestamp,
  excludePaths: z.array(z.string()),
});
export type ScanScope = z.infer<typeof scanScope>;

/** What a JSON export holds. The other formats are written from it. */
export const complianceReport = z.object({
  exportedAt: timestamp,
  notice: z.string(),
  posture: posture.describe('Over the frameworks that were exported.'),
  assessments: z.array(frameworkDetail),
  scans: z.array(scanScope).describe('Each scan that the rest cites, newest first.'),
});
export type ComplianceReport = z.infer<typeof complianceReport>;

export const COMPLIANCE_EXPORT_TYPES = { pdf: PDF_TYPE, csv: 'text/csv', json: 'application/json' } as const;
export const complianceExportFormat = z.enum(['pdf', 'csv', 'json']);
export type ComplianceExportFormat = z.infer<typeof complianceExportFormat>;

export const complianceExport = namedObject('ComplianceExport', {
  exportId: id,
  status: z.enum(['generating', 'ready', 'failed']),
  format: complianceExportFormat,
  frameworkId: frameworkId.nullable(),
  estimatedReadyAt: timestamp,
  expiresAt: timestamp,
  downloadUrl: z.string().describe('A path, which takes the API key.'),
});
export type ComplianceExport = z.infer<typeof complianceExport>;
