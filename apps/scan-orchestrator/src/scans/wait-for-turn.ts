import { addSeconds } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findTarget } from '../targets/target.js';
import { claimDeadline } from './deadlines.js';
import { DESTINATION, HOLDS_ORIGIN, shareOrigin } from './origins.js';
import { wakeRunners } from './queue.js';

/**
 * A waiting scan's 24 hours begin anew when a scan that it waited for ends, so that none fails for taking its turn.
 * Gives the scan with its later deadline, unless that too would pass within `marginSeconds`. It must be locked.
 */
export async function extendWait(
  tx: Tx,
  scan: Scan,
  now: Date,
  marginSeconds = 0,
): Promise<Scan | undefined> {
  const { id, accountId, createdAt } = scan;
  const others = await tx.scan.findMany({
    where: {
      accountId,
      // Younger scans that have come and gone do not count, or one that waits for a dead runner might never fail.
      OR: [HOLDS_ORIGIN, { attempt: { gt: 0 }, createdAt: { lte: createdAt }, sealedAt: { gte: createdAt } }],
    },
    select: { sealedAt: true, ...DESTINATION },
    orderBy: { sealedAt: { sort: 'desc', nulls: 'first' } },
  });
  const last = others.find((other) => shareOrigin(scan, other));
  if (!last) return undefined;

  const deadlineAt = claimDeadline(await findTarget(tx, accountId, scan.targetId), last.sealedAt ?? now);
  if (deadlineAt <= addSeconds(now, marginSeconds)) return undefined;
  return tx.scan.update({ where: { id }, data: { deadlineAt } });
}

/**
 * Wakes the runners of the scans that may have waited for this one. Call it after the commit. It never fails that
 * change: a gateway that hears nothing asks again within seconds.
 */
export async function wakeNextAtOrigin(context: Context, scan: Scan): Promise<void> {
  const { accountId } = scan;
  try {
    const pending = await context.db.scan.findMany({
      where: { accountId, status: 'pending_runner' },
      select: DESTINATION,
    });
    const networks = pending.filter((other) => shareOrigin(scan, other)).map(({ network }) => network);
    wakeRunners(context, accountId, networks);
  } catch (error) {
    context.log.warn({ err: error, accountId }, 'Could not wake the runners of the next scan');
  }
}
