import { routes } from '@sortie/contracts';
import { lockAccount, newId, ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import { PROVIDERS } from '../providers/index.js';
import { mergeFields, sealFields } from './connection-fields.js';
import { checkEvents, checkTargets, unique } from './filters.js';
import { toIntegration } from './integration.js';

/** One page of the list, so that a client which does not page still sees them all. */
const MAX_INTEGRATIONS = 100;

export const createIntegration = operation(
  routes.integrations.create,
  async ({ input, caller: { accountId } }, context) => {
    const provider = PROVIDERS[input.provider];
    const fields = mergeFields(provider, { credentials: {}, config: {} }, input);
    const enabledEvents = checkEvents(provider, input.enabledEvents);
    const targetIds = await checkTargets(context, accountId, input.targetIds ?? []);

    return context.db.$transaction(async (tx) => {
      await lockAccount(tx, accountId);
      if ((await tx.integration.count({ where: { accountId, deletedAt: null } })) >= MAX_INTEGRATIONS) {
        throw new ServiceError(
          'too_many_integrations',
          `An account may have ${MAX_INTEGRATIONS} integrations. Delete one first.`,
        );
      }

      const now = context.clock.now();
      const identity = { id: newId(), accountId, provider: provider.id };
      const integration = await tx.integration.create({
        data: {
          ...identity,
          ...sealFields(context.keyring, identity, fields),
          name: input.name,
          enabledEvents,
          minimumSeverity: input.minimumSeverity,
          targetIds,
          targetTags: unique(input.targetTags ?? []),
          enabledSince: now,
          createdAt: now,
          updatedAt: now,
        },
      });
      return toIntegration(integration);
    });
  },
);
