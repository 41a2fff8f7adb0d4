import type { Context, Tx } from '../context.js';
import type { Prisma } from '../generated/client.js';
import { cancelLockedScan } from './cancel-scan.js';
import { isWaiting, WAITING } from './scan-status.js';
import { lockScan } from './scan.js';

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
