import { internal, isOpen, routes } from '@sortie/contracts';
import { ask, notFound, ServiceError } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Delivery, Integration } from '../generated/client.js';
import { checkEnabled, lockIntegration } from '../integrations/integration.js';
import { subjectOf } from '../notices/load-notice.js';
import { keepsTickets } from '../providers/index.js';
import { oldestKept } from './log.js';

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
        await checkStillTrue(tx, context, integration, delivery);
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

    context.wakeDeliveries();
    return { deliveryId, message: 'The message is queued, and its next attempt will be in the log.' };
  },
);

const notRedeliverable = (reason: string) => new ServiceError('not_redeliverable', reason);

/** A ticket or page has a state, which a repeat could double or put back. */
async function checkStillTrue(tx: Tx, { bus }: Context, integration: Integration, delivery: Delivery) {
  const subject = subjectOf(delivery);
  if (subject.kind !== 'finding' || !keepsTickets(integration.provider)) return;
  if (delivery.status === 'delivered') throw notRedeliverable('This has reached its ticket or page already.');

  const { findingId, userStatus } = subject.finding;
  const later = await tx.delivery.findFirst({
    where: { integrationId: integration.id, findingId, position: { gt: delivery.position } },
  });
  // While it was disabled, the integration heard of nothing.
  const [now] = await ask(bus, internal.referToFindings, {
    accountId: integration.accountId,
    ids: [findingId],
  });
  if (later || !now || isOpen(now.userStatus) !== isOpen(userStatus))
    throw notRedeliverable('The finding has changed since. If it is open, send the finding itself.');
}
