import { z } from 'zod';
import { count, id, severity, severityCounts, timestamp } from '../fields.js';
import { headline, manualRetest, risk, scanFinding, userStatus, writeUp } from '../resources/finding.js';
import { scanOutcome } from '../resources/scan.js';
import { target } from '../resources/target.js';
import { findingsOperation, orchestratorOperation } from './define-operation.js';

/** A finding as it was at one moment. Its wording is its appearance's, which never changes. */
const findingReference = z.object({
  findingId: id,
  appearanceId: id,
  scanId: id.describe('The scan that changed it, or else the last that saw it.'),
  version: count,
  severity,
  userStatus,
});
export type FindingReference = z.infer<typeof findingReference>;

const findingChange = z.enum([
  'new',
  'regressed',
  'risen',
  'verified_fixed',
  'closed',
  'reopened',
  'known_exploited',
]);
export type FindingChange = z.infer<typeof findingChange>;

/** What one transaction did to a target's findings. */
const changeBatch = z.object({
  version: count,
  changedAt: timestamp,
  scan: z.object({ id, outcome: scanOutcome, findingsCount: severityCounts }).nullable(),
  changes: z
    .array(
      findingReference.extend({
        change: findingChange,
        hasEnteredKev: z.boolean().describe('It may be new, back or worse as well.'),
        manualRetest: manualRetest.nullable(),
      }),
    )
    .describe('Worst first.'),
});
export type ChangeBatch = z.infer<typeof changeBatch>;

const findingWriteUp = scanFinding
  .pick({ affectedUrl: true, cweId: true })
  .extend(headline.omit({ severity: true }).shape)
  .extend(writeUp.shape)
  .extend(risk.shape);
export type FindingWriteUp = z.infer<typeof findingWriteUp>;

export const notifying = {
  readNextChanges: findingsOperation({
    name: 'findings.readNextChanges',
    calledBy: ['notifier'],
    body: z.object({ targetId: id, afterVersion: count, since: timestamp }),
    output: changeBatch.nullable(),
    deadlineSeconds: 60,
  }),
  readWriteUps: findingsOperation({
    name: 'findings.readWriteUps',
    calledBy: ['notifier'],
    body: z.object({ appearanceIds: z.array(id) }),
    output: z.array(findingWriteUp).describe('In the order given.'),
  }),
  referToFindings: findingsOperation({
    name: 'findings.referTo',
    calledBy: ['notifier'],
    body: z.object({ accountId: id, ids: z.array(id).describe('Per scan or per target.') }),
    output: z.array(findingReference.extend({ givenId: id, targetId: id })).describe('Worst first.'),
  }),
  describeTargets: orchestratorOperation({
    name: 'targets.describe',
    calledBy: ['scheduler', 'notifier'],
    body: z.object({ accountId: id, ids: z.array(id) }),
    output: z
      .array(target.pick({ id: true, domain: true, scanUrl: true, tags: true }))
      .describe("Those of them that are the account's."),
  }),
};
