import { asDay } from '@sortie/domain';
import { z } from 'zod';
import { count, id, severity, severityCounts, timestamp } from '../fields.js';
import { PDF_TYPE } from '../files.js';
import { manualRetest, userStatus } from './finding.js';
import { scanDetail, scanOutcome } from './scan.js';
import { setAside } from './set-aside.js';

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
const score = percentage.describe(
  '100 × passing ÷ (passing + failing + awaiting a retest + risk accepted), or 0 when nothing was tested.',
);
const isTested = z.boolean().describe('If not, its score and status say nothing: show "Not tested".');
const coverage = percentage.describe('The share of the testable controls that the score is of.');

const UNVERIFIED = 'Findings above `info` that are marked fixed, with no retest to prove it';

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
    isTested,
    status: postureStatus,
    setAside: setAside.describe('What bears on its controls.'),
    heldBackBy: z
      .array(
        z.object({
          code: z.enum(['critical_finding', 'high_finding', 'low_coverage', 'thin_coverage']),
          message: z.string(),
        }),
      )
      .describe('Why the status is lower than the score alone would give.'),
    controls: z.object({
      passing: count,
      failing: count,
      notApplicable: count,
      unresolved: count.describe(
        'Of `notApplicable`: `awaiting_retest` or `risk_accepted`. They lower the score.',
      ),
      partlyTested: count.describe('Of `notApplicable`: `partly_tested`.'),
      total: count,
    }),
    exceptions: count.describe('Accepted risks that bear on its controls.'),
    unverifiedFixes: count.describe(`${UNVERIFIED}, and that bear on its controls.`),
    unmappedFindings: count.describe('Open findings above `info` that bear on none of its controls.'),
    unmappedSetAside: setAside.describe(
      'Critical and high findings that bear on its status, but on no control.',
    ),
  })
  .meta({ id: 'FrameworkPosture' });
export type FrameworkPosture = z.infer<typeof frameworkPosture>;

export const posture = z
  .object({
    targetId: id,
    domain: z.string(),
    overallScore: percentage.describe('The mean of the frameworks that had something tested.'),
    coverage,
    setAside: setAside.describe('On the whole target.'),
    computedAt: timestamp,
    basedOnScanId: id.describe('The latest completed scan.'),
    lastTestedAt: timestamp.nullable().describe('Of the latest completed scan that covered a CWE.'),
    evidenceAgeDays: count.nullable().describe('Whole days since then.'),
    openFindings: severityCounts,
    acceptedRisks: severityCounts,
    unverifiedFixes: count.describe(`${UNVERIFIED}.`),
    needsReview: count.describe('False positives and accepted risks that have since turned up worse.'),
    frameworks: z.array(frameworkPosture),
  })
  .meta({ id: 'Posture' });
export type Posture = z.infer<typeof posture>;

export const complianceOverview = z
  .object({
    overallScore: percentage.describe('The mean of the targets that had something tested.'),
    coverage,
    setAside,
    targetCount: count.describe('Targets that have a posture, and are not archived.'),
    lastComputedAt: timestamp.nullable(),
    isCurrent: z.boolean().describe('False while some target may be missing, or lack its latest changes.'),
    frameworks: z.array(
      z.object({
        frameworkId,
        name: z.string(),
        score: percentage.describe('The mean of the targets on which it had something tested.'),
        coverage,
        isTested,
        setAside,
        passingControls: count.describe('Passing on some target, and failing or unresolved on none.'),
        failingControls: count.describe('Failing on some target.'),
        totalControls: count,
        criticalGaps: count.describe('Controls that a critical finding keeps from passing, on some target.'),
      }),
    ),
    targets: z
      .array(
        z.object({
          targetId: id,
          domain: z.string(),
          overallScore: percentage,
          coverage,
          setAside,
          lastTestedAt: timestamp.nullable(),
          hasBadge: z.boolean(),
        }),
      )
      .describe('Those that `targetCount` counts, lowest score first.'),
  })
  .meta({ id: 'ComplianceOverview' });
export type ComplianceOverview = z.infer<typeof complianceOverview>;

/** Raise it with each change to how controls are judged or scores are worked out. */
export const SCORING_METHOD = 2;

export const EARLIER_METHOD_NOTE =
  'Method 1 let a control pass on any one test, on an unverified fix or on an accepted risk, so its scores do not compare with later ones.';

export const historyPoint = z
  .object({
    date: z.iso.date(),
    scanId: id,
    scannedAt: timestamp,
    overallScore: percentage,
    coverage,
    frameworks: z.record(z.string(), percentage).describe("Each framework's score, by its id."),
    method: count.describe(`How it was scored, which is ${SCORING_METHOD} now. ${EARLIER_METHOD_NOTE}`),
    setAside: setAside.nullable().describe('Method 1 did not record it.'),
    untestedFrameworks: z
      .array(z.string())
      .nullable()
      .describe('Their 0 is no score. Method 1 did not record them.'),
  })
  .meta({ id: 'PosturePoint' });
export type HistoryPoint = z.infer<typeof historyPoint>;

const requiredTest = z
  .object({
    name: z.string(),
    cweIds: z.array(z.string()).describe("Any engine's coverage of one of these is such a test."),
    scanId: id.nullable().describe('The latest completed scan of the last 90 days that made it.'),
  })
  .meta({ id: 'RequiredTest', description: 'A test that a control needs in order to pass. Model-labelled.' });
export type RequiredTest = z.infer<typeof requiredTest>;

export const controlAssessment = z
  .object({
    controlId: z.string(),
    name: z.string(),
    status: z.enum(['passing', 'failing', 'not_applicable']),
    reason: z
      .enum(['awaiting_retest', 'risk_accepted', 'partly_tested', 'not_tested', 'not_testable'])
      .nullable()
      .describe('Why it is `not_applicable`.'),
    findingsCount: count.describe('The findings that fail it.'),
    highestSeverity: severity.nullable(),
    exceptionsCount: count,
    unverifiedFixesCount: count.describe(`${UNVERIFIED}. They keep it from passing.`),
    setAside,
    requiredTests: z.array(requiredTest),
    missingTests: z.array(z.string()).describe('The names of the required tests that no such scan made.'),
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

export const decision = z.object({
  by: z.string().nullable().describe("An API key's name. Null where an imported file said so."),
  at: timestamp,
  note: z.string().nullable(),
});
export type Decision = z.infer<typeof decision>;

const falsePositive = linkedFinding
  .extend({
    dismissedAs: severity.nullable().describe('Its severity when it was dismissed, if it is worse now.'),
    dismissal: decision.nullable().describe('Null only just after an upgrade, until it has been fetched.'),
  })
  .meta({ id: 'ControlFalsePositive' });
export type FalsePositive = z.infer<typeof falsePositive>;

const retestedFinding = linkedFinding.extend({ manualRetest }).meta({ id: 'ControlManualRetest' });
export type RetestedFinding = z.infer<typeof retestedFinding>;

/** Of each kind of finding. A control's counts are of them all. */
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
    falsePositives: z.array(falsePositive),
    manualRetests: z.array(retestedFinding),
  })
  .meta({ id: 'ControlDetail' });
export type ControlDetail = z.infer<typeof controlDetail>;

/** Every finding that a control lists, with whatever was decided of it. */
export type ControlFinding = LinkedFinding & Partial<ControlException & FalsePositive & RetestedFinding>;

export const findingsOfControl = (control: ControlDetail): ControlFinding[] => [
  ...control.findings,
  ...control.exceptions,
  ...control.unverifiedFixes,
  ...control.falsePositives,
  ...control.manualRetests,
];

/** Who set the finding aside, when and why, in a sentence or two. Null where the control does not say. */
export function decisionOn(finding: ControlFinding): string | null {
  const { manualRetest, dismissal, acceptedBy = null, acceptedAt, acceptedUntil, note = null } = finding;
  const decidedAs = finding.dismissedAs ?? finding.acceptedAs;
  const asSeverity = decidedAs ? ` as ${decidedAs}` : '';
  const inWords = (verb: string, { by, at, note }: Decision, terms = '') =>
    `${verb}${asSeverity} by ${by ?? 'an imported file'} on ${asDay(at)}${terms}. ${note ?? 'No reason given.'}`;
  if (manualRetest) return inWords('Retested', manualRetest);
  if (dismissal) return inWords('Dismissed', dismissal);
  if (!acceptedAt) return null;
  const terms = acceptedUntil ? `, until ${asDay(acceptedUntil)}` : '';
  return inWords('Accepted', { by: acceptedBy, at: acceptedAt, note }, terms);
}

export const frameworkOutcome = z.object({
  frameworkId,
  frameworkName: z.string(),
  ...frameworkPosture.pick({
    score: true,
    coverage: true,
    isTested: true,
    status: true,
    setAside: true,
    unverifiedFixes: true,
    unmappedFindings: true,
    unmappedSetAside: true,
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
