import { z } from 'zod';
import { count, id, severity, severityCounts, timestamp } from '../fields.js';
import { PDF_TYPE } from '../files.js';
import { userStatus } from './finding.js';
import { scanDetail, scanOutcome } from './scan.js';

export const frameworkId = z.enum([
  'owasp-top10',
  'owasp-top10-2021',
  'owasp-api-top10',
  'owasp-asvs',
  'cwe-top25',
  'nist-800-53',
  'pci-dss',
  'soc2',
  'iso-27001',
  'hipaa',
  'gdpr',
]);
export type FrameworkId = z.infer<typeof frameworkId>;

const percentage = z.number().min(0).max(100);
const score = percentage.describe('100 × passing ÷ (passing + failing), or 0 when nothing was tested.');
const coverage = percentage.describe('The share of the testable controls that were tested.');

const UNVERIFIED = 'Findings above `info` that are marked fixed, with no scan to prove it';

export const period = z.object({ start: timestamp, end: timestamp });

export const mappingSource = z
  .object({
    id: z.string(),
    kind: z.enum(['published', 'model-labelled']),
    title: z.string(),
    credit: z.string(),
    url: z.string().nullable(),
    licence: z.string(),
    note: z.string().nullable().describe('What to know before relying on it.'),
  })
  .meta({ id: 'MappingSource', description: 'Who says that a CWE bears on a control.' });
export type MappingSource = z.infer<typeof mappingSource>;

export const frameworkSummary = z
  .object({
    id: frameworkId,
    name: z.string(),
    description: z.string(),
    version: z.string(),
    publisher: z.string(),
    category: z.enum(['application_security', 'data_security', 'governance', 'technical_controls']),
    scope: z.string().describe('Which part of the standard is listed.'),
    controlCount: count,
    testableControlCount: count,
    sources: z.array(mappingSource),
  })
  .meta({ id: 'Framework' });
export type FrameworkSummary = z.infer<typeof frameworkSummary>;

export const postureStatus = z.enum(['compliant', 'needs_improvement', 'at_risk', 'non_compliant']);
export type PostureStatus = z.infer<typeof postureStatus>;

export const frameworkPosture = z
  .object({
    frameworkId,
    name: z.string(),
    score,
    coverage,
    status: postureStatus,
    heldBackBy: z
      .array(
        z.object({
          code: z.enum(['critical_finding', 'high_finding', 'low_coverage', 'thin_coverage']),
          message: z.string(),
        }),
      )
      .describe('Why the status is lower than the score alone would give.'),
    controls: z.object({ passing: count, failing: count, notApplicable: count, total: count }),
    exceptions: count.describe('Accepted risks that bear on its controls.'),
    unverifiedFixes: count.describe(`${UNVERIFIED}, and that bear on its controls.`),
    unmappedFindings: count.describe('Open findings above `info` that bear on none of its controls.'),
  })
  .meta({ id: 'FrameworkPosture' });
export type FrameworkPosture = z.infer<typeof frameworkPosture>;

export const posture = z
  .object({
    targetId: id,
    domain: z.string(),
    overallScore: percentage.describe('The mean of the frameworks that had something tested.'),
    coverage,
    computedAt: timestamp,
    basedOnScanId: id.describe('The latest completed scan.'),
    lastTestedAt: timestamp.nullable().describe('Of the latest completed scan that covered a CWE.'),
    evidenceAgeDays: count.nullable().describe('Whole days since then.'),
    openFindings: severityCounts,
    acceptedRisks: severityCounts,
    unverifiedFixes: count.describe(`${UNVERIFIED}. They fail no control.`),
    needsReview: count.describe('False positives and accepted risks that have since turned up worse.'),
    frameworks: z.array(frameworkPosture),
  })
  .meta({ id: 'Posture' });
export type Posture = z.infer<typeof posture>;

export const complianceOverview = z
  .object({
    overallScore: percentage.describe('The mean of the targets that had something tested.'),
    coverage,
    targetCount: count.describe('Targets that have a posture, and are not archived.'),
    lastComputedAt: timestamp.nullable(),
    isCurrent: z.boolean().describe('False while some target may be missing, or lack its latest changes.'),
    frameworks: z.array(
      z.object({
        frameworkId,
        name: z.string(),
        score: percentage.describe('The mean of the targets on which it had something tested.'),
        coverage,
        passingControls: count.describe('Passing on some target, and failing on none.'),
        failingControls: count.describe('Failing on some target.'),
        totalControls: count,
        criticalGaps: count.describe('Controls that a critical finding fails, on some target.'),
      }),
    ),
    targets: z
      .array(
        z.object({
          targetId: id,
          domain: z.string(),
          overallScore: percentage,
          coverage,
          lastTestedAt: timestamp.nullable(),
          hasBadge: z.boolean(),
        }),
      )
      .describe('Those that `targetCount` counts, lowest score first.'),
  })
  .meta({ id: 'ComplianceOverview' });
export type ComplianceOverview = z.infer<typeof complianceOverview>;

export const historyPoint = z
  .object({
    date: z.iso.date(),
    scanId: id,
    scannedAt: timestamp,
    overallScore: percentage,
    coverage,
    frameworks: z.record(z.string(), percentage).describe("Each framework's score, by its id."),
  })
  .meta({ id: 'PosturePoint' });
export type HistoryPoint = z.infer<typeof historyPoint>;

export const controlAssessment = z
  .object({
    controlId: z.string(),
    name: z.string(),
    status: z.enum(['passing', 'failing', 'not_applicable']),
    reason: z.enum(['not_tested', 'not_testable']).nullable().describe('Why it is `not_applicable`.'),
    findingsCount: count.describe('The findings that fail it.'),
    highestSeverity: severity.nullable(),
    exceptionsCount: count,
    unverifiedFixesCount: count.describe(`${UNVERIFIED}. They do not fail it.`),
    evidence: z
      .object({
        scanId: id.nullable().describe('The latest completed scan of the last 90 days that covered it.'),
        testedAt: timestamp.nullable(),
        testedCwes: z.array(z.string()).describe('What that scan covered of it.'),
        findingId: id.nullable().describe('The worst finding that fails it.'),
      })
      .nullable(),
  })
  .meta({ id: 'ControlAssessment' });
export type ControlAssessment = z.infer<typeof controlAssessment>;

export const linkedFinding = z
  .object({
    id: id.describe("The target's finding."),
    title: z.string(),
    severity,
    userStatus,
    scanId: id.describe('The last scan that saw it.'),
    cweId: z.string(),
    location: z.string(),
    countsAs: z.string().describe('The CWE that the control lists: its own, or its nearest listed ancestor.'),
    sourceId: z.string().describe('The source of that mapping.'),
  })
  .meta({ id: 'LinkedFinding' });
export type LinkedFinding = z.infer<typeof linkedFinding>;

const controlException = linkedFinding
  .extend({
    acceptedAs: severity.nullable().describe('Its severity when it was accepted, if it is worse now.'),
    acceptedBy: z.string().nullable().describe("An API key's name. Null where an imported file said so."),
    acceptedAt: timestamp.nullable(),
    acceptedUntil: timestamp.nullable(),
    note: z.string().nullable(),
  })
  .meta({ id: 'ControlException' });
export type ControlException = z.infer<typeof controlException>;

/** Of findings, of exceptions and of unverified fixes. A control's counts are of them all. */
export const MAX_LISTED_PER_CONTROL = 100;

export const controlDetail = controlAssessment
  .extend({
    description: z.string(),
    guidance: z.string().nullable(),
    mappings: z.array(z.object({ sourceId: z.string(), cweIds: z.array(z.string()) })),
    findings: z
      .array(linkedFinding)
      .describe(`The worst ${MAX_LISTED_PER_CONTROL} that fail it, worst first.`),
    exceptions: z.array(controlException),
    unverifiedFixes: z.array(linkedFinding),
  })
  .meta({ id: 'ControlDetail' });
export type ControlDetail = z.infer<typeof controlDetail>;

export const frameworkOutcome = z.object({
  frameworkId,
  frameworkName: z.string(),
  ...frameworkPosture.pick({
    score: true,
    coverage: true,
    status: true,
    unverifiedFixes: true,
    unmappedFindings: true,
  }).shape,
});
export type FrameworkOutcome = z.infer<typeof frameworkOutcome>;

export const frameworkDetail = frameworkOutcome
  .extend({
    ...frameworkSummary.pick({ version: true, publisher: true, scope: true, sources: true }).shape,
    controls: z.array(controlDetail),
  })
  .meta({ id: 'FrameworkDetail' });
export type FrameworkDetail = z.infer<typeof frameworkDetail>;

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

export const complianceExport = z
  .object({
    exportId: id,
    status: z.enum(['generating', 'ready', 'failed']),
    format: complianceExportFormat,
    frameworkId: frameworkId.nullable(),
    estimatedReadyAt: timestamp,
    expiresAt: timestamp,
    downloadUrl: z.string().describe('A path, which takes the API key.'),
  })
  .meta({ id: 'ComplianceExport' });
export type ComplianceExport = z.infer<typeof complianceExport>;
