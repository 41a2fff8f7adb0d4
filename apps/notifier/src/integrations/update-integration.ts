import { routes } from '@sortie/contracts';
import { type Context, operation, type Tx } from '../context.js';
import type { Integration } from '../generated/client.js';
import { PROVIDERS } from '../providers/index.js';
import { type ConnectionFields, mergeFields, openFields, sealFields } from './connection-fields.js';
import { checkEvents, checkTargets, unique } from './filters.js';
import {
  asFormerPage,
  configOf,
  dropPending,
  findIntegration,
  lockIntegration,
  toIntegration,
} from './integration.js';

export const updateIntegration = operation(
  routes.integrations.update,
  async ({ input, caller: { accountId } }, context) => {
    const { id, name, minimumSeverity, enabled } = input;
    const before = await findIntegration(context.db, accountId, id);
    const enabledEvents = input.enabledEvents && checkEvents(PROVIDERS[before.provider], input.enabledEvents);
    const targetIds =
      input.targetIds && (await checkTargets(context, accountId, input.targetIds, before.targetIds));
    const targetTags = input.targetTags && unique(input.targetTags);

    const updated = await context.db.$transaction(async (tx) => {
      const current = await lockIntegration(tx, accountId, id);
      const now = context.clock.now();
      if (enabled === false) await dropPending(tx, id);

      return tx.integration.update({
        where: { id },
        data: {
          name,
          enabledEvents,
          minimumSeverity,
          targetIds,
          targetTags,
          enabled,
          ...(enabled && !current.enabled && { enabledSince: now, disabledReason: null }),
          ...((input.credentials ?? input.config) && (await changeFields(tx, context, current, input))),
          updatedAt: now,
        },
      });
    });
    context.wakeDeliveries();
    return toIntegration(updated);
  },
);

async function changeFields(
  tx: Tx,
  { keyring, clock }: Context,
  integration: Integration,
  changes: Partial<ConnectionFields>,
) {
  const provider = PROVIDERS[integration.provider];
  const stored = openFields(keyring, integration) ?? { credentials: {}, config: configOf(integration) };
  const fields = mergeFields(provider, stored, changes);
  const columns = sealFields(keyring, integration, fields);
  const where = { integrationId: integration.id };

  if (columns.destination !== integration.destination) {
    // On another site the old keys would name other people's tickets. A page must still be resolved where it is.
    if (provider.closesTickets)
      await tx.ticket.updateMany({ where: { ...where, isOpen: true }, data: asFormerPage(integration) });
    else await tx.ticket.deleteMany({ where });
  }

  const isSame = (part: keyof ConnectionFields) =>
    JSON.stringify(stored[part]) === JSON.stringify(fields[part]);
  if (!isSame('credentials'))
    await tx.delivery.updateMany({
      where: { ...where, doneRecipients: { isEmpty: false } },
      data: { doneRecipients: [] },
    });
  if (!isSame('credentials') || !isSame('config')) {
    // The change may be the cure for what is waiting to be retried.
    const now = clock.now();
    await tx.delivery.updateMany({
      where: { ...where, status: 'pending', startedAt: null, dueAt: { gt: now } },
      data: { dueAt: now },
    });
  }
  return columns;
}
