import { routes } from '@sortie/contracts';
import { isoOrNull, ServiceError } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { advanceQueue } from './queue.js';
import { isWaiting } from './scan-status.js';
import { lockScan } from './scan.js';
import { endScan, moveScan } from './transitions.js';

export const cancelScan = operation(
  routes.scans.cancel,
  async ({ input, caller: { accountId } }, context) => {
    const { id, status, completedAt } = await context.db.$transaction(async (tx) => {
      const scan = await lockScan(tx, accountId, input.id);
      if (scan.outcome && scan.outcome !== 'preflight_failed') {
        throw new ServiceError('scan_already_ended', `This scan has already ended as ${scan.outcome}.`);
      }
      return cancelLockedScan(tx, context, scan);
    });

    await advanceQueue(context, accountId);
    return { scan: { id, status, completedAt: isoOrNull(completedAt) }, refunded: false };
  },
);

/** Every cancellation that a person asks for comes through here. */
export function cancelLockedScan(tx: Tx, context: Context, scan: Scan): Promise<Scan> {
  if (isWaiting(scan.status)) return endScan(tx, context, scan, 'cancelled', null);

  // Not sealed yet: the runner may upload what it has found, until it finishes or its lease ends.
  return moveScan(tx, context, scan, 'cancelled', { stopRequestedAt: context.clock.now() });
}
