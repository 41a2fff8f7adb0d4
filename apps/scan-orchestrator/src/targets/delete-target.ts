import { events, routes } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import { withLicense } from '../licenses/license.js';
import { findTarget, hasScans } from './target.js';

export const deleteTarget = operation(
  routes.targets.delete,
  ({ input: { id }, caller: { accountId } }, context) =>
    withLicense(context, accountId, async (tx) => {
      // Creating a scan holds the same lock, so none can slip in after the check.
      const target = await findTarget(tx, accountId, id);
      if (await hasScans(tx, target)) {
        throw new ServiceError(
          'target_has_scans',
          'A target that has scans cannot be deleted. Archive it instead.',
        );
      }

      await tx.target.delete({ where: { id } });
      await context.outbox.add(tx, accountId, events.targetDeleted, [{ targetId: id }]);
      return { message: 'The target is deleted.' };
    }),
);
