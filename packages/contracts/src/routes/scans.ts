import { MAX_TARGET_URL_LENGTH } from '@sortie/domain';
import { z } from 'zod';
import { count, EXAMPLE_ID, id, pageFields, pageQuery, queryBoolean, text } from '../fields.js';
import {
  creditCancellation,
  creditScan,
  creditScanDetail,
  creditScanPage,
} from '../resources/credit-scan.js';
import { creditQuote, shapeQuery } from '../resources/credits.js';
import { license } from '../resources/license.js';
import { readinessSummary, runnerBrief } from '../resources/runner.js';
import {
  engine,
  estimatedDuration,
  modelPreset,
  runnerJob,
  scan,
  scanContext,
  scanDetail,
  scanStatus,
  waitingFor,
} from '../resources/scan.js';
import { routeOutcome, scanRoute } from '../resources/scan-route.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'scan-orchestrator' } as const;

const scanRequest = z.strictObject({
  targetId: id,
  runnerId: id
    .nullish()
    .describe(
      'Without it, any online runner that may scan the target can claim the scan. The older shape has none.',
    ),
  isRetest: z.boolean().default(false),
  parentScanId: id.nullish().describe('The ended scan that a retest looks at again.'),
  findingIds: z.array(id).min(1).max(10_000).optional().describe("A retest's findings; all by default."),
  engine: text(63)
    .toLowerCase()
    .optional()
    .describe("A name from `GET /engines`. A retest uses its parent's."),
  modelPreset: modelPreset.default('medium'),
  queue: z
    .boolean()
    .default(false)
    .describe(
      'Wait for a runner, a free slot or a testing window, rather than be refused. Always so on credits.',
    ),
  preview: z
    .boolean()
    .default(false)
    .describe("Compare with the target's findings, and change none of them."),
  url: text(MAX_TARGET_URL_LENGTH)
    .optional()
    .describe(
      "What a preview scans in place of the target. Its host must be in the target's `previewHosts`.",
    ),
  context: scanContext.optional(),
  promoCode: z.string().max(200).nullish().meta({ deprecated: true, description: 'Ignored.' }),
});

const scanEstimate = creditQuote.extend({
  estimatedDuration,
  blocker: readinessSummary.shape.blocker,
  waitingFor: waitingFor.nullable(),
});

export const scans = defineRoutes('scans', shared, {
  create: {
    access: 'scan',
    method: 'POST',
    path: '/scans',
    summary: 'Start a scan',
    query: shapeQuery,
    body: scanRequest,
    example: { targetId: EXAMPLE_ID, queue: true },
    output: z.object({ scan: scanDetail, runnerJob }),
    creditOutput: creditScan,
    status: 201,
    errors: [
      'insufficient_credits',
      'license_inactive',
      'visibility_not_allowed',
      'authorization_expired',
      'target_not_scannable',
      'not_found',
      'no_runner',
      'no_capacity',
      'image_not_configured',
      'outside_testing_window',
      'idempotency_key_reused',
    ],
    audit: 'scan',
    acceptsIdempotencyKey: true,
  },
  estimate: {
    access: 'read',
    method: 'POST',
    path: '/scans/estimate',
    summary: 'Check what a scan would cost and whether it could start, creating nothing',
    query: shapeQuery,
    body: scanRequest,
    example: { targetId: EXAMPLE_ID },
    output: z.object({
      source: z.string(),
      priceCents: count,
      hasPaymentMethod: z.boolean(),
      eligible: z.boolean(),
      ...readinessSummary.pick({ runnerOk: true, visibilityOk: true }).shape,
      license,
      runners: z.array(runnerBrief),
      ...scanEstimate.shape,
    }),
    creditOutput: scanEstimate,
    errors: ['not_found', 'visibility_not_allowed'],
  },
  list: {
    access: 'read',
    method: 'GET',
    path: '/scans',
    summary: 'List scans, newest first',
    query: pageQuery.extend({
      status: scanStatus.optional(),
      live: queryBoolean
        .optional()
        .describe('True for the scans that have not ended, false for those that have.'),
      preview: queryBoolean.optional().describe('True for only the previews, false for none of them.'),
      targetId: id.optional(),
      ...shapeQuery.shape,
    }),
    output: z.object({ scans: z.array(scan), ...pageFields }),
    creditOutput: creditScanPage,
    errors: ['not_found'],
  },
  get: {
    access: 'read',
    method: 'GET',
    path: '/scans/:id',
    summary: 'Get a scan',
    query: shapeQuery,
    output: z.object({ scan: scanDetail }),
    creditOutput: creditScanDetail,
  },
  listRoutes: {
    access: 'read',
    method: 'GET',
    path: '/scans/:id/routes',
    summary: 'List the routes that a scan reached, skipped and wrote to',
    query: pageQuery.extend({
      outcome: routeOutcome.optional(),
      q: text(500).optional().describe('Text in the URL, in any case.'),
    }),
    output: z.object({
      routes: z.array(scanRoute),
      counts: z.record(routeOutcome, count).describe('Of the whole scan, whatever the filters.'),
      ...pageFields,
    }),
  },
  cancel: {
    access: 'scan',
    method: 'POST',
    path: '/scans/:id/cancel',
    summary: 'Cancel a scan, keeping what it has found',
    query: shapeQuery,
    output: z.object({
      scan: scan.pick({ id: true, status: true, completedAt: true }),
      refunded: z.boolean().describe('Whether this request gave credits back.'),
    }),
    creditOutput: creditCancellation,
    errors: ['scan_already_ended'],
    audit: 'scan',
  },
  stopAll: {
    access: 'scan',
    method: 'POST',
    path: '/scans/stop-all',
    summary: 'Cancel every live scan, queued ones included',
    body: z.strictObject({ targetId: id.optional().describe("Only this target's scans.") }),
    example: {},
    output: z.object({
      scans: z
        .array(scan.pick({ id: true, targetId: true, scanUrl: true, status: true, completedAt: true }))
        .describe('The scans that this request cancelled.'),
    }),
    errors: ['not_found'],
    audit: 'scan',
    deadlineSeconds: 120,
  },
  listEngines: {
    access: 'read',
    method: 'GET',
    path: '/engines',
    summary: 'List the engines that a scan may use',
    output: z.object({ engines: z.array(engine) }),
  },
});
