import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { dropPending, lockIntegration } from './integration.js';

export const deleteIntegration = operation(
  routes.integrations.delete,
  ({ input: { id }, caller: { accountId } }, { db, clock }) =>
    db.$transaction(async (tx) => {
      await lockIntegration(tx, accountId, id);
      await dropPending(tx, id);
      await tx.ticket.deleteMany({ where: { integrationId: id } });
      await tx.integration.update({
        where: { id },
        data: { enabled: false, sealed: null, deletedAt: clock.now() },
      });
      return { message: 'The integration is deleted. Its delivery log stays readable for 30 days.' };
    }),
);
