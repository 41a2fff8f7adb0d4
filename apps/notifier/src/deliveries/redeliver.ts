import { routes } from '@sortie/contracts';
import { notFound, ServiceError } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import type { Delivery, Integration } from '../generated/client.js';
import { checkEnabled, lockIntegration } from '../integrations/integration.js';
import { PROVIDERS } from '../providers/index.js';
import { oldestKept } from './retention.js';

export const redeliver = operation(
  routes.integrations.redeliver,
  async ({ input: { id, logId }, caller: { accountId } }, context) => {
    const deliveryId = await context.db.$transaction(async (tx) => {
      const integration = await lockIntegration(tx, accountId, id);
      const now = context.clock.now();
      const entry = await tx.attempt.findUnique({
        where: { id: logId, integrationId: id, deliveredAt: { gte: oldestKept(now) } },
      });
      if (!entry) throw notFound('log entry', logId);
      checkEnabled(integration);

      const delivery = await tx.delivery.findUnique({ where: { id: entry.deliveryId } });
      if (!delivery) throw notRedeliverable('A test is not sent again. Run another.');
      if (delivery.status === 'pending') {
        await tx.delivery.updateMany({ where: { id: delivery.id, startedAt: null }, data: { dueAt: now } });
      } else {
        await checkStillTrue(tx, integration, delivery);
        await tx.delivery.update({
          where: { id: delivery.id },
          data: {
            status: 'pending',
            failures: 0,
            doneRecipients: [],
            ...(!delivery.startedAt && { dueAt: now }),
          },
        });
      }
      return delivery.id;
    });

    context.wakeLanes();
    return { deliveryId, message: 'The message is queued, and its next attempt will be in the log.' };
  },
);

const notRedeliverable = (reason: string) => new ServiceError('not_redeliverable', reason);

/** A ticket or page has a state, which a repeat could double or put back. */
async function checkStillTrue(tx: Tx, { id: integrationId, provider }: Integration, delivery: Delivery) {
  const { findingId, position, status } = delivery;
  if (findingId === null || !('followsUp' in PROVIDERS[provider])) return;

  if (status === 'delivered') throw notRedeliverable('This has reached its ticket or page already.');
  if (await tx.delivery.findFirst({ where: { integrationId, findingId, position: { gt: position } } }))
    throw notRedeliverable('The finding has changed since. If it is open, send the finding itself.');
}
