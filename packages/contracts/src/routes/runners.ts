import { z } from 'zod';
import { DEFAULT_NETWORK, id, label, network, timestamp } from '../fields.js';
import { readiness, readinessSummary, runner } from '../resources/runner.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'scan-orchestrator' } as const;

export const runners = defineRoutes('runners', shared, {
  list: {
    access: 'read',
    method: 'GET',
    path: '/runners',
    summary: 'List runners',
    output: z.object({ runners: z.array(runner), readiness: readinessSummary }),
  },
  readiness: {
    access: 'read',
    method: 'GET',
    path: '/runners/readiness',
    summary: 'Check whether a scan could start now, and if not, why',
    query: z.object({ targetId: id.optional(), runnerId: id.optional() }),
    output: readiness,
    errors: ['not_found'],
  },
  createEnrollmentToken: {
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
      runnerTokenExpiresAt: timestamp.nullable().describe("The runner's token expires when this key does."),
    }),
    status: 201,
    errors: ['runner_limit', 'license_inactive'],
    audit: 'enrollmentToken',
  },
  get: {
    access: 'read',
    method: 'GET',
    path: '/runners/:id',
    summary: 'Get a runner',
    output: z.object({ runner }),
  },
  update: {
    access: 'manage',
    method: 'PATCH',
    path: '/runners/:id',
    summary: 'Rename, drain or resume a runner',
    body: z
      .strictObject({
        name: label,
        draining: z.boolean().describe('A draining runner finishes its scans, and gets no more.'),
      })
      .partial(),
    example: { name: 'office-2', draining: true },
    output: z.object({ runner }),
    errors: ['runner_revoked'],
    audit: 'runner',
  },
  rotateToken: {
    access: 'manage',
    method: 'POST',
    path: '/runners/:id/rotate-token',
    summary: "Replace a runner's token. The old one stops working at once",
    output: z.object({ runner, token: z.string().describe('Shown once.') }),
    errors: ['runner_revoked'],
    audit: 'runner',
  },
  revoke: {
    access: 'manage',
    method: 'DELETE',
    path: '/runners/:id',
    summary: 'Revoke a runner, for good',
    description:
      'Its tokens stop working at once. Scans that it has started fail and keep their findings, ' +
      'and those that it has only claimed are offered again. Scans that asked for it fail.',
    output: z.object({ runner }),
    audit: 'runner',
  },
});
