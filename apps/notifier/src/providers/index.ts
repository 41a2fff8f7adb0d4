import type { ProviderDescriptor, ProviderField, ProviderId } from '@sortie/contracts';
import { z } from 'zod';
import { chat } from './chat.js';
import { email } from './email.js';
import { incidentAlert } from './incident-alert.js';
import { issueTracker } from './issue-tracker.js';
import { FURTHER_EVENTS, type Provider } from './provider.js';
import { webhook } from './webhook.js';

export const PROVIDERS: Record<ProviderId, Provider> = {
  chat,
  webhook,
  issue_tracker: issueTracker,
  incident_alert: incidentAlert,
  email,
};

/** Whether it opens a ticket or page for a finding. */
export const keepsTickets = (id: ProviderId): boolean => 'followsUp' in PROVIDERS[id];

export const toDescriptor = (provider: Provider): ProviderDescriptor => ({
  id: provider.id,
  name: provider.name,
  description: provider.description,
  credentialFields: fieldsOf(provider.credentials),
  configFields: fieldsOf(provider.config),
  supportedEvents: [...provider.supportedEvents],
  furtherEvents: FURTHER_EVENTS,
});

/** From the schema that checks them, so that the two cannot differ. */
function fieldsOf(schema: z.ZodObject): ProviderField[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input' });
  return Object.entries(properties).map(([name, property]) => {
    const { type, description } = property as { type: ProviderField['type'] | 'array'; description: string };
    return {
      name,
      type: type === 'array' ? 'string[]' : type,
      required: required.includes(name),
      description,
    };
  });
}
