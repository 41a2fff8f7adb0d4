import { z } from 'zod';
import { jobCaller, runnerCaller } from '../callers.js';
import { settlement } from '../events.js';
import { count, id, timestamp } from '../fields.js';
import { addedCredits, creditAmount } from '../resources/credits.js';
import { license, licenseChanges } from '../resources/license.js';
import { findingMessage } from '../resources/message.js';
import { incomplete, scanContext, scanDetail, scanOutcome, scanWarning } from '../resources/scan.js';
import { findingsOperation, orchestratorOperation } from './define-operation.js';

const entitlement = z.object({ license, creditBalance: count });

const scanFacts = z.object({
  id,
  accountId: id,
  targetId: id,
  scanUrl: z.string(),
  engine: z.string(),
  attempt: count,
  parentScanId: id.nullable(),
  findingIds: z.array(id),
  preview: z.boolean(),
  login: z.string().nullable(),
  lostLogin: z.boolean(),
  appNotSeen: scanWarning
    .nullable()
    .describe('The warning that says why the scan did not recognise the app, if it gave one.'),
  error: z.string().nullable(),
  incomplete: incomplete.nullable(),
  startedAt: timestamp.nullable(),
  sealedAs: scanOutcome.nullable().describe('Set once no batch can follow.'),
});
export type ScanFacts = z.infer<typeof scanFacts>;

const resultBatch = z.object({
  sequence: count,
  receivedAt: timestamp,
  json: z.string().describe('Its list of result events, as it was stored.'),
});

export const scanning = {
  saveLicense: orchestratorOperation({
    name: 'licenses.save',
    body: z.object({ accountId: id, changes: licenseChanges }),
    output: entitlement,
  }),
  getLicense: orchestratorOperation({
    name: 'licenses.get',
    body: z.object({ accountId: id }),
    output: entitlement,
  }),
  addCredits: orchestratorOperation({
    name: 'credits.add',
    body: z.object({ accountId: id, amount: creditAmount }),
    output: addedCredits,
  }),
  authenticateRunner: orchestratorOperation({
    name: 'runners.authenticate',
    body: z.object({ tokenHash: z.string() }),
    output: runnerCaller,
  }),
  withdrawIssuers: orchestratorOperation({
    name: 'runners.withdrawIssuers',
    body: z.object({ accountId: id, actorIds: z.array(id), revokeRunners: z.boolean() }),
    output: z.object({ runners: z.array(z.object({ id, name: z.string() })), unknownIssuerCount: count }),
    deadlineSeconds: 5,
  }),
  findOffers: orchestratorOperation({
    name: 'jobs.findOffers',
    body: z.object({ accountId: id, network: z.string() }),
    output: z.object({ isForAny: z.boolean(), runnerIds: z.array(id) }),
  }),
  authenticateJob: orchestratorOperation({
    name: 'jobs.authenticate',
    body: z.object({ token: z.string() }),
    output: jobCaller,
  }),
  getScanFacts: orchestratorOperation({
    name: 'scans.getFacts',
    calledBy: ['findings', 'notifier'],
    body: z.object({ accountId: id, scanId: id }),
    output: scanFacts,
  }),
  readResults: orchestratorOperation({
    name: 'scans.readResults',
    calledBy: ['findings'],
    body: z.object({ accountId: id, scanId: id, afterSequence: count }),
    output: z.object({ scan: scanFacts, batches: z.array(resultBatch), hasMore: z.boolean() }),
    deadlineSeconds: 60,
  }),
  admitImport: orchestratorOperation({
    name: 'imports.admit',
    calledBy: ['findings'],
    body: z.object({ accountId: id, targetId: id }),
    output: z.object({ domain: z.string(), scanUrl: z.string() }),
  }),
  reserveImport: orchestratorOperation({
    name: 'imports.reserve',
    calledBy: ['findings'],
    body: z.object({
      scanId: id,
      accountId: id,
      targetId: id,
      preview: z.boolean(),
      context: scanContext,
      warnings: scanDetail.shape.warnings,
    }),
    output: scanFacts,
  }),
  revealImport: orchestratorOperation({
    name: 'imports.reveal',
    calledBy: ['findings'],
    body: z.object({ accountId: id, settlement }),
    output: scanDetail,
  }),
  dropImport: orchestratorOperation({
    name: 'imports.drop',
    calledBy: ['findings'],
    body: z.object({ scanId: id }),
    output: z.null(),
  }),
  isImportCommitted: findingsOperation({
    name: 'imports.isCommitted',
    calledBy: ['scan-orchestrator'],
    body: z.object({ scanId: id }),
    output: z.boolean(),
  }),
  listUnannouncedFindings: findingsOperation({
    name: 'findings.listUnannounced',
    calledBy: ['scan-orchestrator'],
    body: z.object({ scanId: id, announcedIds: z.array(id), limit: count }),
    output: z.array(findingMessage),
  }),
  findStrayFindings: findingsOperation({
    name: 'findings.findStrays',
    calledBy: ['scan-orchestrator'],
    body: z.object({ scanId: id, findingIds: z.array(id) }),
    output: z.object({
      strayIds: z.array(id).describe("The ids that are not the scan's, per scan or per target."),
    }),
  }),
};
