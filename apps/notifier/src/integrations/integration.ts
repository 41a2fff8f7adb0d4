import type { IntegrationEvent, Integration as IntegrationView } from '@sortie/contracts';
import { isoOrNull, notFound, ServiceError } from '@sortie/service-kit';
import { kysely, type Tx } from '../context.js';
import type { Integration } from '../generated/client.js';

/** Whole rows, as Prisma would give them, for a query that locks them as it reads. */
export const selectIntegrations = (tx: Tx) =>
  kysely(tx).selectFrom('integrations').selectAll().select('lane as destination');

/**
 * Taken before any other lock. `forUpdate` is for changing what it is sent, and waits for whatever is planning
 * deliveries to it. The weaker lock is for an attempt's bookkeeping, which need not. Only after the stronger one does a
 * planner read the row again.
 */
export const lockRow = (tx: Tx, id: string, strength: 'forUpdate' | 'forNoKeyUpdate') =>
  selectIntegrations(tx).where('id', '=', id)[strength]().executeTakeFirst();

export const findIntegration = async (tx: Tx, accountId: string, id: string): Promise<Integration> =>
  owned(await tx.integration.findUnique({ where: { id } }), accountId, id);

export const lockIntegration = async (tx: Tx, accountId: string, id: string): Promise<Integration> =>
  owned(await lockRow(tx, id, 'forUpdate'), accountId, id);

function owned(integration: Integration | null | undefined, accountId: string, id: string): Integration {
  if (integration?.accountId !== accountId || integration.deletedAt) throw notFound('integration', id);
  return integration;
}

export function checkEnabled({ enabled }: Integration): void {
  if (!enabled)
    throw new ServiceError('integration_disabled', 'This integration is disabled. Enable it first.');
}

/** The integration must be locked. */
export async function dropPending(tx: Tx, integrationId: string): Promise<void> {
  await tx.delivery.updateMany({ where: { integrationId, status: 'pending' }, data: { status: 'dropped' } });
}

/** Makes an open page that of an earlier destination. `integration` is as it was when it opened the page. */
export const asFormerPage = ({ sealed }: Integration) => ({
  isOpen: false,
  formerFields: { push: sealed ?? [] },
});

export const eventsOf = (integration: Integration) => integration.enabledEvents as IntegrationEvent[];

export const configOf = (integration: Integration) => integration.config as Record<string, unknown>;

export const toIntegration = (integration: Integration): IntegrationView => ({
  id: integration.id,
  provider: integration.provider,
  name: integration.name,
  enabled: integration.enabled,
  disabledReason: integration.disabledReason,
  enabledEvents: eventsOf(integration),
  minimumSeverity: integration.minimumSeverity,
  targetIds: integration.targetIds,
  targetTags: integration.targetTags,
  config: configOf(integration),
  lastDeliveryAt: isoOrNull(integration.lastDeliveryAt),
  lastDeliveryStatus: integration.lastDeliveryStatus,
  createdAt: integration.createdAt.toISOString(),
  updatedAt: integration.updatedAt.toISOString(),
});
