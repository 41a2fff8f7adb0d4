import { routes } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import { wantsCreditShape } from '../credits/credit-shape.js';
import type { Prisma, Scan } from '../generated/client.js';
import { advanceQueue } from './queue.js';
import { isWaiting, WAITING } from './scan-status.js';
import { lockScan } from './scan.js';
import { endScan, moveScan } from './transitions.js';
import { wakeNextAtOrigin } from './wait-for-turn.js';

export const cancelScan = operation(
  routes.scans.cancel,
  async ({ input, caller: { accountId } }, context) => {
    const { id, shape } = input;
    const isCreditShape = await wantsCreditShape(context.db, accountId, shape);
    const { cancelled, creditsRefunded } = await context.db.$transaction(async (tx) => {
      const scan = await lockScan(tx, accountId, id);
      if (scan.outcome && scan.outcome !== 'preflight_failed') {
        throw new ServiceError('scan_already_ended', `This scan has already ended as ${scan.outcome}.`);
      }
      const cancelled = await cancelLockedScan(tx, context, scan);
      return { cancelled, creditsRefunded: cancelled.creditsRefunded - scan.creditsRefunded };
    });

    await wakeNextAtOrigin(context, cancelled);
    await advanceQueue(context, accountId);
    const cancelledAt = cancelled.updatedAt.toISOString();
    const status = 'cancelled' as const;
    return isCreditShape
      ? { id, status, creditsRefunded, cancelledAt }
      : { scan: { id, status, completedAt: cancelledAt }, refunded: creditsRefunded > 0 };
  },
);

/** Every cancellation that a person asks for comes through here. */
export function cancelLockedScan(tx: Tx, context: Context, scan: Scan): Promise<Scan> {
  if (isWaiting(scan.status)) return endScan(tx, context, scan, 'cancelled', null);

  // Not sealed yet: the runner may upload what it has found, until it finishes or its lease ends.
  return moveScan(tx, context, scan, 'cancelled', { stopRequestedAt: context.clock.now() });
}

/** Cancels those of the scans that no runner has claimed. The licence must be locked. */
export async function cancelWaitingScans(
  tx: Tx,
  context: Context,
  among: Prisma.ScanWhereInput,
): Promise<void> {
  const waiting = await tx.scan.findMany({
    where: { AND: [among, WAITING] },
    select: { id: true, accountId: true },
  });
  for (const { id, accountId } of waiting) {
    const scan = await lockScan(tx, accountId, id);
    if (isWaiting(scan.status)) await cancelLockedScan(tx, context, scan);
  }
}
