import { routes } from '@sortie/contracts';
import { addSeconds, isoOrNull } from '@sortie/service-kit';
import { operation } from '../context.js';
import { withLicense } from '../licenses/license.js';
import { findTarget } from '../targets/target.js';
import { cancelLockedScan } from './cancel-scan.js';
import { advanceQueue } from './queue.js';
import { isWaiting, WAITING } from './scan-status.js';
import { lockScan } from './scan.js';

const route = routes.scans.stopAll;

/** A transaction for each scan, so that a long queue does not delay the stopping of those that are running. */
export const stopAllScans = operation(
  route,
  async ({ input: { targetId }, caller: { accountId } }, context) => {
    const live = await withLicense(context, accountId, async (tx) => {
      if (targetId) await findTarget(tx, accountId, targetId, 'targetId');
      const now = context.clock.now();

      // The mark keeps them out of the slots that are about to be freed. After a crash, the sweep cancels them.
      await tx.scan.updateMany({
        where: { accountId, targetId, ...WAITING },
        data: { stopRequestedAt: now, deadlineAt: addSeconds(now, route.deadlineSeconds) },
      });
      return tx.scan.findMany({
        where: { accountId, targetId, sealedAt: null, outcome: null },
        select: { id: true, status: true },
        orderBy: { id: 'asc' },
      });
    });

    const scans = [];
    for (const { id } of live.sort((a, b) => Number(isWaiting(a.status)) - Number(isWaiting(b.status)))) {
      const scan = await context.db.$transaction(async (tx) => {
        const locked = await lockScan(tx, accountId, id);
        return locked.outcome ? undefined : cancelLockedScan(tx, context, locked);
      });
      if (!scan) continue;
      const { status, scanUrl, completedAt } = scan;
      scans.push({ id, targetId: scan.targetId, scanUrl, status, completedAt: isoOrNull(completedAt) });
    }

    await advanceQueue(context, accountId);
    return { scans };
  },
);
