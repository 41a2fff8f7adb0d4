import { z } from 'zod';
import { count, id, namedObject, severityCounts, timestamp } from '../fields.js';
import { frameworkId } from './framework.js';
import { setAside } from './set-aside.js';

const percentage = z.number().min(0).max(100);
const score = percentage.describe(
  '100 × passing ÷ (passing + failing + awaiting a retest + risk accepted), or 0 when nothing was tested.',
);
const isTested = z.boolean().describe('If not, its score and status say nothing: show "Not tested".');
const coverage = percentage.describe('The share of the testable controls that the score is of.');

export const UNVERIFIED = 'Findings above `info` that are marked fixed, with no retest to prove it';

export const postureStatus = z.enum(['compliant', 'needs_improvement', 'at_risk', 'non_compliant']);
export type PostureStatus = z.infer<typeof postureStatus>;

export const frameworkPosture = namedObject('FrameworkPosture', {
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
});
export type FrameworkPosture = z.infer<typeof frameworkPosture>;

export const posture = namedObject('Posture', {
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
  needsReview: count.describe(
    'False positives and accepted risks that have since turned up worse, or been matched by order alone.',
  ),
  frameworks: z.array(frameworkPosture),
});
export type Posture = z.infer<typeof posture>;

export const complianceOverview = namedObject('ComplianceOverview', {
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
});
export type ComplianceOverview = z.infer<typeof complianceOverview>;

/** Raise it with each change to how controls are judged or scores are worked out. */
export const SCORING_METHOD = 2;

export const EARLIER_METHOD_NOTE =
  'Method 1 let a control pass on any one test, on an unverified fix or on an accepted risk, so its scores do not compare with later ones.';

export const historyPoint = namedObject('PosturePoint', {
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
});
export type HistoryPoint = z.infer<typeof historyPoint>;
