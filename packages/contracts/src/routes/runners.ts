import { z } from 'zod';
import { DEFAULT_NETWORK, id, label, network, timestamp } from '../fields.js';
import { defineRoute } from '../operation.js';
import { readiness, readinessSummary, runner } from '../resources/runner.js';

const service = 'scan-orchestrator';

export const runners = {
  list: defineRoute({
    name: 'runners.list',
    service,
    access: 'read',
    method: 'GET',
    path: '/runners',
    summary: 'List runners',
    output: z.object({ runners: z.array(runner), readiness: readinessSummary }),
  }),
  readiness: defineRoute({
    name: 'runners.readiness',
    service,
    access: 'read',
    method: 'GET',
    path: '/runners/readiness',
    summary: 'Check whether a scan could start now, and if not, why',
    query: z.object({ targetId: id.optional(), runnerId: id.optional() }),
    output: readiness,
    errors: ['not_found'],
  }),
  createEnrollmentToken: defineRoute({
    name: 'runners.createEnrollmentToken',
    service,
    access: 'manage',
    method: 'POST',
    path: '/runners/enrollment-tokens',
    summary: 'Create a token that enrols one runner within 15 minutes',
    body: z.strictObject({ name: label.optional(), network: network.default(DEFAULT_NETWORK) }),
    example: { name: 'office-1', network: 'office' },
    output: z.object({
      token: z.string().describe('Shown once.'),
      tokenPrefix: z.string(),
      network: z.string(),
      expiresAt: timestamp,
    }),
    status: 201,
    errors: ['runner_limit', 'license_inactive'],
    audit: 'enrollmentToken',
  }),
};
