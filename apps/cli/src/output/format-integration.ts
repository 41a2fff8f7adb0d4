import type { DeliveryLogEntry, Integration, ProviderDescriptor, ProviderField } from '@sortie/contracts';
import { asMinute, toPlainLine } from '@sortie/domain';
import { formatFields, formatTable } from './table.js';
import type { Style } from './terminal.js';

const lastDeliveryOf = ({ lastDeliveryAt, lastDeliveryStatus }: Integration): string =>
  lastDeliveryAt && lastDeliveryStatus ? `${lastDeliveryStatus}, ${asMinute(lastDeliveryAt)}` : 'none yet';

const stateOf = ({ enabled }: Integration): string => (enabled ? 'enabled' : 'disabled');

const COLUMNS: Record<string, (integration: Integration) => string> = {
  ID: ({ id }) => id,
  NAME: ({ name }) => name,
  PROVIDER: ({ provider }) => provider,
  STATE: stateOf,
  'LAST DELIVERY': lastDeliveryOf,
};

export const formatIntegrations = (integrations: Integration[], style: Style): string =>
  integrations.length > 0
    ? formatTable(integrations, COLUMNS, style)
    : 'No integrations. `sortie integrations providers` shows what can be added.';

export const formatIntegration = (integration: Integration, style: Style): string =>
  formatFields(
    {
      Id: integration.id,
      Name: integration.name,
      Provider: integration.provider,
      State: [stateOf(integration), integration.disabledReason ?? ''],
      Events: integration.enabledEvents.join(', '),
      'Minimum severity': integration.minimumSeverity,
      Targets: integration.targetIds,
      Tags: integration.targetTags.join(', '),
      Settings: Object.entries(integration.config).map(([name, value]) => `${name}=${String(value)}`),
      'Last delivery': lastDeliveryOf(integration),
    },
    style,
  );

export const formatProviders = (providers: ProviderDescriptor[], style: Style): string =>
  providers
    .map(({ id, name, description, credentialFields, configFields, supportedEvents, furtherEvents }) => {
      const explained = ({ name: field, required, description: words }: ProviderField) =>
        [`  ${field}${required ? '' : ' (optional)'}`, words] as const;
      const fields = Object.fromEntries([...credentialFields, ...configFields].map(explained));
      return [
        `${style.colors.bold(toPlainLine(id))}  ${toPlainLine(`${name}. ${description}`)}`,
        formatFields({ ...fields, '  Events': [...supportedEvents, ...furtherEvents].join(', ') }, style),
      ].join('\n');
    })
    .join('\n\n');

/** An error gets a line of its own, since a column would cut off the part that matters. */
export function formatDeliveryLog(entries: DeliveryLogEntry[], style: Style): string {
  if (entries.length === 0) return 'No attempts in the last 30 days.';
  const columns: Record<string, (entry: DeliveryLogEntry) => string> = {
    ID: ({ id }) => id,
    TIME: ({ deliveredAt }) => asMinute(deliveredAt),
    EVENT: ({ event, test }) => event + (test ? ' (test)' : ''),
    TRY: ({ attempt }) => String(attempt),
    STATUS: ({ status, responseCode }) => `${status} ${responseCode || ''}`,
    TOOK: ({ responseTime }) => `${responseTime} ms`,
  };
  const [heading, ...rows] = formatTable(entries, columns, style).split('\n');
  const lines = entries.flatMap(({ error, nextAttemptAt }, index) => {
    const retry = nextAttemptAt ? `retry at ${asMinute(nextAttemptAt)}` : 'no retry';
    return error === null ? [rows[index]] : [rows[index], `  ${toPlainLine(error)} (${retry})`];
  });
  return [heading, ...lines].join('\n');
}
