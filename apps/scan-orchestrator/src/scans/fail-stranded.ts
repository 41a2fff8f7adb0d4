import type { Context, Tx } from '../context.js';
import type { Prisma } from '../generated/client.js';
import { refuseRunner } from '../runners/placement.js';
import { findRunner } from '../runners/runner.js';
import { isWaiting, WAITING } from './scan-status.js';
import { lockScan } from './scan.js';
import { endScan } from './transitions.js';

/** Fails those of the waiting scans that asked for a runner which can no longer take them. The licence must be locked. */
export async function failStrandedScans(
  tx: Tx,
  context: Context,
  among: Prisma.ScanWhereInput,
): Promise<void> {
  const waiting = await tx.scan.findMany({
    where: { AND: [among, WAITING], requestedRunnerId: { not: null }, stopRequestedAt: null },
    select: { id: true, accountId: true, requestedRunnerId: true, target: true },
  });
  for (const { id, accountId, requestedRunnerId, target } of waiting) {
    const refusal =
      requestedRunnerId && refuseRunner(await findRunner(tx, accountId, requestedRunnerId), target);
    if (!refusal) continue;
    const scan = await lockScan(tx, accountId, id);
    if (isWaiting(scan.status)) await endScan(tx, context, scan, 'failed', refusal.message);
  }
}
