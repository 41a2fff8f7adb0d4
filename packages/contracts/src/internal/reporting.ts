import { z } from 'zod';
import type { Document } from '../document.js';
import { count, id, severity, timestamp } from '../fields.js';
import { fileReference } from '../files.js';
import { decision } from '../resources/control.js';
import { component, manualRetest, scanFinding, userStatus } from '../resources/finding.js';
import { scanDetail, scanOutcome } from '../resources/scan.js';
import { target } from '../resources/target.js';
import { findingsOperation, internalOperationOf, orchestratorOperation } from './define-operation.js';

// A snapshot of a target is its findings, with their triage, as they were when one of its scans settled, or as they are
// now. Previews are no part of it.

const PROJECTIONS = ['reporting', 'compliance'] as const;

/** A point in a target's history, which gives the same findings whenever it is read. */
const cursor = z.object({
  scanNumber: count.describe("How many of the target's scans had settled."),
  lastChangeId: count.describe('The last change of status that had been made.'),
});
export type Cursor = z.infer<typeof cursor>;

const targetHead = cursor.extend({ accountId: id, targetId: id, version: count });
export type TargetHead = z.infer<typeof targetHead>;

const settledScan = cursor.extend({
  id,
  version: count.nullable().describe("The target's, once the scan had settled. Not known of older scans."),
  outcome: scanOutcome,
  settledAt: timestamp,
  importedTools: z.array(z.string()),
  checks: z
    .array(z.object({ tool: z.string(), ruleId: z.string(), cweId: z.string().nullable() }))
    .describe('The rules that ran to their end on at least one URL.'),
});
export type SettledScan = z.infer<typeof settledScan>;

const snapshotFinding = z.object({
  id,
  appearanceId: id.describe('Its latest, which has its wording.'),
  title: z.string(),
  severity,
  cvssScore: z.number().nullable(),
  cweId: z.string().nullable(),
  location: z.string().describe('Its URL, or its file and line, cut to 300 characters.'),
  route: z.string().nullable().describe('Its location as in `matchedOn`, likewise. Null in code.'),
  parameter: z.string().nullable(),
  component: component.omit({ purl: true }).nullable(),
  firstSeenAt: timestamp,
  lastSeenAt: timestamp,
  lastSeenScanId: id,
  change: z
    .enum(['new', 'regressed', 'still_present', 'verified_fixed', 'not_retested'])
    .nullable()
    .describe('Since the completed scan before the latest. Null where no scan has answered for the finding.'),
  order: z
    .object({ isFromLatest: z.boolean(), scanNumber: count, position: count, movedAt: timestamp })
    .describe('In the latest scan that sets the order, or else in the last that saw it.'),
  verifiedAt: timestamp.nullable().describe('When a scan first proved the fix, if that still holds.'),
  isShownGone: z
    .boolean()
    .describe(
      'A scan proved the fix, or its tool left it out of a later file, and nobody has reopened it since.',
    ),
  manualRetest: manualRetest.nullable().describe('The retest of their own on which somebody closed it.'),
  userStatus,
  acceptedUntil: timestamp.nullable(),
  dismissedAs: severity.nullable().describe('Its severity when it was dismissed, if it is worse now.'),
  isDismissalInDoubt: z
    .boolean()
    .describe('Only its order has matched it to a result since it was dismissed.'),
  acceptance: decision.nullable().describe('Of an accepted risk.'),
  dismissal: decision.nullable().describe('Of a false positive.'),
  transitions: z
    .array(
      z.object({
        to: userStatus,
        at: timestamp,
        isOnArrival: z.boolean().describe('The file that brought the finding gave it this status.'),
      }),
    )
    .describe('Oldest first, from `open`.'),
});
export type SnapshotFinding = z.infer<typeof snapshotFinding>;

const excerpt = scanFinding
  .pick({
    affectedUrl: true,
    locations: true,
    tool: true,
    vulnerabilityIds: true,
    component: true,
    affectedVersions: true,
    cvssVector: true,
    description: true,
    evidence: true,
    reproduction: true,
    remediation: true,
  })
  .extend({
    appearanceId: id,
    method: z.string().nullable(),
    locationCount: count,
    isCut: z.boolean().describe('The finding has more text than this.'),
  });
export type Excerpt = z.infer<typeof excerpt>;

const shownTexts = z.object({
  texts: z
    .array(z.string())
    .describe("Every title and location that a target's findings have had, as it reads now."),
  maskedSince: timestamp.describe('When the first of them that has a mask was stored.'),
});

const targetProfile = target
  .pick({ id: true, domain: true, scanUrl: true, archived: true })
  .extend({ version: count });
export type TargetProfile = z.infer<typeof targetProfile>;

const scanProfile = scanDetail.pick({
  id: true,
  executionMode: true,
  engine: true,
  scanImageDigest: true,
  isRetest: true,
  scanUrl: true,
  context: true,
  rules: true,
  urlsTested: true,
  login: true,
  warnings: true,
  incomplete: true,
  startedAt: true,
});
export type ScanProfile = z.infer<typeof scanProfile>;

export const reporting = {
  listTargetHeads: findingsOperation({
    name: 'snapshots.listHeads',
    calledBy: PROJECTIONS,
    body: z.object({
      accountId: id.optional(),
      targetId: id.optional(),
      afterTargetId: id.optional(),
      limit: count,
    }),
    output: z.array(targetHead).describe('Where each target that has a settled scan stands now, by its id.'),
  }),
  readSettledScan: findingsOperation({
    name: 'snapshots.readScan',
    calledBy: PROJECTIONS,
    body: z.object({ targetId: id, scanNumber: count }),
    output: settledScan,
    deadlineSeconds: 60,
  }),
  readSnapshot: findingsOperation({
    name: 'snapshots.read',
    calledBy: PROJECTIONS,
    body: cursor.extend({
      targetId: id,
      isPresent: z.boolean().describe('The findings then have the order that they have now.'),
      changedSince: count.describe(
        "A version of the target's, with no scan since. Zero for all of its findings.",
      ),
      after: z.string(),
    }),
    output: z.object({ findings: z.array(snapshotFinding), next: z.string().nullable() }),
    deadlineSeconds: 60,
  }),
  readExcerpts: findingsOperation({
    name: 'snapshots.readExcerpts',
    calledBy: ['reporting'],
    body: z.object({ appearanceIds: z.array(id), maxLength: count.describe('Of each longer text.') }),
    output: z.array(excerpt),
    deadlineSeconds: 60,
  }),
  listShownTexts: findingsOperation({
    name: 'snapshots.listShownTexts',
    calledBy: PROJECTIONS,
    body: z.object({ targetId: id }),
    output: shownTexts
      .nullable()
      .describe("Null if nothing in the findings' titles and locations is masked."),
    deadlineSeconds: 60,
  }),
  readTargetProfiles: orchestratorOperation({
    name: 'targets.readProfiles',
    calledBy: PROJECTIONS,
    body: z.object({ ids: z.array(id) }),
    output: z.array(targetProfile.extend({ accountId: id })),
  }),
  readScanProfile: orchestratorOperation({
    name: 'scans.readProfile',
    calledBy: PROJECTIONS,
    body: z.object({ scanId: id }),
    output: scanProfile.nullable().describe('Null until the scan shows its outcome.'),
  }),
  printDocument: internalOperationOf('reporting')({
    name: 'documents.print',
    calledBy: ['compliance'],
    body: z.object({ document: z.custom<Document>() }),
    output: fileReference.describe('The PDF, which the caller deletes once it has read it.'),
    mayBePending: true,
    deadlineSeconds: 60,
  }),
};
