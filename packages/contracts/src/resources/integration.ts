import { z } from 'zod';
import { count, id, namedObject, severity, timestamp } from '../fields.js';

export const providerId = z.enum(['chat', 'webhook', 'issue_tracker', 'incident_alert', 'email']);
export type ProviderId = z.infer<typeof providerId>;

/** By hand, in one request. */
export const MAX_SENT_FINDINGS = 1000;

export const integrationEvent = z.enum([
  'scan.started',
  'scan.completed',
  'scan.failed',
  'finding.new',
  'finding.critical',
  'finding.high',
  'finding.known_exploited',
  'report.ready',
  'schedule.triggered',
  'schedule.skipped',
]);
export type IntegrationEvent = z.infer<typeof integrationEvent>;

/** What a message is logged as. A follow-up to a ticket or page needs no subscription. */
const deliveredEvent = z.enum([...integrationEvent.options, 'finding.status_changed']);
export type DeliveredEvent = z.infer<typeof deliveredEvent>;

const providerField = z.object({
  name: z.string(),
  type: z.enum(['string', 'object', 'boolean', 'string[]']),
  required: z.boolean(),
  description: z.string(),
});
export type ProviderField = z.infer<typeof providerField>;

export const providerDescriptor = namedObject('Provider', {
  id: providerId,
  name: z.string(),
  description: z.string(),
  credentialFields: z.array(providerField),
  configFields: z.array(providerField),
  supportedEvents: z.array(integrationEvent),
  furtherEvents: z.array(integrationEvent).describe('It sends these too, if they are enabled.'),
});
export type ProviderDescriptor = z.infer<typeof providerDescriptor>;

const attemptStatus = z.enum(['success', 'failed']);

export const integration = namedObject('Integration', {
  id,
  provider: providerId,
  name: z.string(),
  enabled: z.boolean(),
  disabledReason: z.string().nullable().describe('Set when Sortie disabled it, rather than a person.'),
  enabledEvents: z.array(integrationEvent),
  minimumSeverity: severity,
  targetIds: z.array(id),
  targetTags: z.array(z.string()),
  config: z
    .record(z.string(), z.unknown())
    .describe('Without `headers`, which are as secret as credentials.'),
  lastDeliveryAt: timestamp.nullable(),
  lastDeliveryStatus: attemptStatus.nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Integration = z.infer<typeof integration>;

export const deliveryLogEntry = namedObject('DeliveryLogEntry', {
  id,
  deliveryId: id.describe("The same for each attempt at one message. It is a webhook's `webhook-id`."),
  event: deliveredEvent,
  test: z.boolean(),
  targetId: id.nullable(),
  findingId: id.nullable(),
  attempt: count,
  status: attemptStatus,
  responseCode: count.describe('The HTTP or SMTP status, or 0 where there was no reply.'),
  responseTime: count.describe('In milliseconds.'),
  error: z.string().nullable(),
  deliveredAt: timestamp,
  nextAttemptAt: timestamp.nullable().describe('When this failure was to be retried, if at all.'),
});
export type DeliveryLogEntry = z.infer<typeof deliveryLogEntry>;
