import { z } from 'zod';
import { count, id, label, queryInteger, scannedText, text, timestamp } from '../fields.js';
import { knownApp } from '../protocol/app-profile.js';
import { jobEvents, MAX_BATCH_BYTES } from '../protocol/job-events.js';
import { job, knownFinding } from '../protocol/job.js';
import { retireJsFeed } from '../protocol/retirejs-feed.js';
import { runner } from '../resources/runner.js';
import { engine, scanOutcome, scanStatus } from '../resources/scan.js';
import { defineRoutes } from './define-routes.js';

// Unknown fields are dropped rather than refused, so that a newer runner works with an older server.

const shared = { service: 'scan-orchestrator', method: 'POST' } as const;

export const runnerState = z.object({
  version: label,
  containerEngine: label.describe('How the runner starts engines, such as `process`.'),
  configuredConcurrency: z.int().min(1).max(1000),
  providerState: z.object({ modelProvider: label.nullish(), embeddingProvider: label.nullish() }).nullish(),
  capabilities: z
    .object({ localProviderSecrets: z.boolean().nullish(), localTargetAuthConfig: z.boolean().nullish() })
    .nullish(),
  isStopping: z.boolean().nullish().describe('It is finishing its scans before it exits, and takes no more.'),
});
export type RunnerState = z.infer<typeof runnerState>;

const EXAMPLE_STATE = { version: '1.0.0', containerEngine: 'process', configuredConcurrency: 2 };

export const runnerProtocol = defineRoutes('runnerProtocol', shared, {
  enroll: {
    access: 'anyone',
    path: '/runner/enroll',
    summary: 'Exchange an enrollment token for a runner token',
    body: runnerState.extend({ enrollmentToken: text(200), name: label.nullish() }),
    example: { enrollmentToken: 'svce_…', ...EXAMPLE_STATE },
    output: z.object({ runner, token: z.string().describe('Shown once.') }),
    status: 201,
    errors: ['runner_limit', 'license_inactive'],
  },
  heartbeat: {
    access: 'runner',
    path: '/runner/heartbeat',
    summary: 'Stay online, and learn which jobs to stop',
    body: runnerState,
    example: EXAMPLE_STATE,
    output: z.object({ intervalSeconds: z.number(), cancelJobIds: z.array(id) }),
  },
  describeSelf: {
    access: 'runner',
    method: 'GET',
    path: '/runner/self',
    summary: 'See what the server knows of this runner, without marking it online',
    output: z.object({ runner, serverTime: timestamp, engines: z.array(engine) }),
  },
  claimJob: {
    access: 'runner',
    path: '/runner/jobs/claim',
    summary: 'Claim a job, waiting for one if asked',
    description: 'Answers 204 when there is none. Repeating a `claimId` gets the same job.',
    query: z.object({ wait: queryInteger(0, 55).default(0).describe('Seconds to wait for a job.') }),
    body: z.object({ claimId: label.nullish() }),
    example: {},
    output: z
      .object({
        job,
        jobToken: z.string(),
        leaseExpiresAt: timestamp,
        leaseSeconds: z
          .number()
          .describe('How long a lease lasts, for a runner whose clock is not the same as ours.'),
      })
      .nullable(),
  },
  sendEvents: {
    access: 'job',
    path: '/runner/jobs/:id/events',
    summary: 'Upload a batch of events and renew the lease',
    description: 'Batches count from 1, empty ones too. A repeated batch changes nothing.',
    body: z.object({
      sequence: z.int().min(1).max(1_000_000_000),
      events: jobEvents,
    }),
    example: { sequence: 1, events: [{ type: 'status', status: 'running' }] },
    output: z.object({
      acknowledged: count.describe('The last sequence that is committed.'),
      cancelRequested: z.boolean(),
      leaseExpiresAt: timestamp,
    }),
    errors: ['sequence_gap', 'lease_lost'],
    maxBodyBytes: MAX_BATCH_BYTES,
    deadlineSeconds: 30,
  },
  finishJob: {
    access: 'job',
    path: '/runner/jobs/:id/finish',
    summary: 'Report how a job ended',
    description: "The reply holds the scan's status, which stays `running` until its findings are readable.",
    body: z.object({ outcome: scanOutcome, lastSequence: count, error: scannedText(4000).nullish() }),
    example: { outcome: 'completed', lastSequence: 1 },
    output: z.object({ status: scanStatus }),
    errors: ['sequence_gap', 'lease_lost'],
  },
  listKnownFindings: {
    service: 'findings',
    access: 'job',
    method: 'GET',
    path: '/runner/jobs/:id/findings',
    summary: 'List the findings that a job should look at again',
    output: z.object({
      findings: z.array(knownFinding),
      apps: z.array(knownApp).optional(),
      retireJs: retireJsFeed.optional(),
    }),
    errors: ['lease_lost'],
    deadlineSeconds: 60,
  },
});
