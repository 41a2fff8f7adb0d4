import { asDay } from '@sortie/domain';
import { z } from 'zod';
import { count, id, namedObject, severity, timestamp } from '../fields.js';
import { manualRetest, userStatus } from './finding.js';
import { frameworkId, frameworkSummary } from './framework.js';
import { frameworkPosture, UNVERIFIED } from './posture.js';
import { setAside } from './set-aside.js';

const requiredTest = z
  .object({
    name: z.string(),
    cweIds: z.array(z.string()).describe("Any engine's coverage of one of these is such a test."),
    scanId: id.nullable().describe('The latest completed scan of the last 90 days that made it.'),
  })
  .meta({ id: 'RequiredTest', description: 'A test that a control needs in order to pass. Model-labelled.' });
export type RequiredTest = z.infer<typeof requiredTest>;

export const controlAssessment = namedObject('ControlAssessment', {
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
});
export type ControlAssessment = z.infer<typeof controlAssessment>;

export const linkedFinding = namedObject('LinkedFinding', {
  id: id.describe("The target's finding."),
  title: z.string(),
  severity,
  userStatus,
  scanId: id.describe('The last scan that saw it.'),
  cweId: z.string(),
  location: z.string(),
  countsAs: z.string().describe('The CWE that the control lists: its own, or its nearest listed ancestor.'),
  sourceId: z.string().describe('The source of that mapping.'),
});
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
