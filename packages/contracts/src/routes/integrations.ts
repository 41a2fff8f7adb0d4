import { z } from 'zod';
import * as fields from '../fields.js';
import {
  deliveryLogEntry,
  integration,
  integrationEvent,
  MAX_SENT_FINDINGS,
  providerDescriptor,
  providerId,
} from '../resources/integration.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'notifier' } as const;
const managing = { access: 'manage', audit: 'integration' } as const;

/** Far below what would cross the bus through its store, and so reach a disk. */
const MAX_BODY_BYTES = 256 * 1024;
const withSecrets = { secretFields: ['credentials', 'config'], maxBodyBytes: MAX_BODY_BYTES } as const;

const providerFields = (kind: string) => fields.openObject.describe(`The provider's \`${kind}\`.`);

const settings = z.strictObject({
  name: fields.label,
  credentials: providerFields('credentialFields'),
  enabledEvents: z
    .array(integrationEvent)
    .min(1)
    .max(50)
    .describe("From the provider's `supportedEvents` and `furtherEvents`."),
  config: providerFields('configFields').optional(),
  minimumSeverity: fields.severity
    .optional()
    .describe('Findings below it are not sent. It starts as `info`.'),
  targetIds: z
    .array(fields.id)
    .max(1000)
    .optional()
    .describe('With either this or `targetTags`, only what concerns a target that fits one of them is sent.'),
  targetTags: z.array(fields.text(100)).max(50).optional(),
});

export const integrations = defineRoutes('integrations', shared, {
  listProviders: {
    access: 'read',
    method: 'GET',
    path: '/integrations/providers',
    summary: 'List the providers, with their fields and events',
    output: z.object({ providers: z.array(providerDescriptor) }),
  },
  create: {
    ...managing,
    ...withSecrets,
    method: 'POST',
    path: '/integrations',
    summary: 'Add an integration',
    body: z.strictObject({ provider: providerId, ...settings.shape }),
    example: {
      provider: 'webhook',
      name: 'SIEM',
      credentials: { url: 'https://siem.example/sortie' },
      enabledEvents: ['scan.completed', 'finding.new'],
    },
    output: integration,
    status: 201,
    errors: ['not_found', 'too_many_integrations'],
  },
  list: {
    access: 'read',
    method: 'GET',
    path: '/integrations',
    summary: 'List integrations, newest first',
    query: fields.pageQuery.extend({ limit: fields.queryInteger(1, 100).default(100) }),
    output: z.object({ data: z.array(integration), pagination: z.object(fields.pageFields) }),
  },
  get: {
    access: 'read',
    method: 'GET',
    path: '/integrations/:id',
    summary: 'Get an integration',
    output: integration,
  },
  update: {
    ...managing,
    ...withSecrets,
    method: 'PATCH',
    path: '/integrations/:id',
    summary: 'Change, disable or enable an integration',
    description:
      'Only what is sent changes, within `credentials` and `config` too, where `null` removes a field. ' +
      'Disabling it drops whatever was waiting to be sent.',
    body: z.strictObject({ ...settings.shape, enabled: z.boolean() }).partial(),
    example: { minimumSeverity: 'high' },
    output: integration,
  },
  test: {
    ...managing,
    method: 'POST',
    path: '/integrations/:id/test',
    summary: 'Send a sample event that is marked as a test',
    output: deliveryLogEntry
      .pick({ deliveredAt: true, responseCode: true, responseTime: true })
      .extend({ success: z.boolean(), message: z.string(), error: z.string().optional() }),
    deadlineSeconds: 30,
  },
  sendFindings: {
    ...managing,
    method: 'POST',
    path: '/integrations/:id/findings',
    summary: "Send chosen findings, whatever the integration's filters",
    body: z.strictObject({
      findingIds: z.array(fields.id).min(1).max(MAX_SENT_FINDINGS).describe('Per scan or per target.'),
    }),
    example: { findingIds: [fields.EXAMPLE_ID] },
    output: z.object({
      queued: fields.count.describe('How many findings will be sent, by themselves or in a summary.'),
      skipped: z.array(z.object({ findingId: fields.id, reason: z.enum(['closed', 'already_sent']) })),
    }),
    errors: ['integration_disabled'],
  },
  listLogs: {
    access: 'read',
    method: 'GET',
    path: '/integrations/:id/logs',
    summary: 'List the delivery attempts of the last 30 days, newest first',
    description: 'They stay readable after the integration is deleted.',
    query: fields.pageQuery.extend({ status: deliveryLogEntry.shape.status.optional() }),
    output: z.object({ data: z.array(deliveryLogEntry), pagination: z.object(fields.pageFields) }),
  },
  redeliver: {
    ...managing,
    method: 'POST',
    path: '/integrations/:id/logs/:logId/redeliver',
    summary: "Send a log entry's message again",
    output: fields.messageReply.extend({ deliveryId: fields.id }),
    errors: ['integration_disabled', 'not_redeliverable'],
  },
  delete: {
    ...managing,
    method: 'DELETE',
    path: '/integrations/:id',
    summary: 'Delete an integration, its credentials, and whatever was waiting to be sent',
    output: fields.messageReply,
  },
});
