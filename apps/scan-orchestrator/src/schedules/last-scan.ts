import { addSeconds, MINUTE } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Target } from '../generated/client.js';
import { explainClaimDeadline } from '../scans/deadlines.js';
import { isWaiting } from '../scans/scan-status.js';
import { lockScan } from '../scans/scan.js';
import { endScan } from '../scans/transitions.js';
import { extendWait } from '../scans/wait-for-turn.js';

/** A scan may wait for a day, so a daily schedule's would run out just after the next slot, and have it skipped. */
const LAST_WAIT_SECONDS = 10 * MINUTE;

/**
 * The id of the schedule's scan that is still waiting or running. One that is past its deadline but not yet swept, as
 * after an outage, does not count. One whose wait is over, or nearly, fails here, so that the new slot can run.
 */
export async function findLiveScanId(
  tx: Tx,
  context: Context,
  { id: targetId, accountId }: Target,
  scheduleId: string,
): Promise<string | undefined> {
  const now = context.clock.now();
  const unended = await tx.scan.findMany({
    where: { targetId, scheduleId, outcome: null },
    select: { id: true },
  });

  for (const { id } of unended) {
    const scan = await lockScan(tx, accountId, id);
    if (isWaiting(scan.status) && scan.deadlineAt <= addSeconds(now, LAST_WAIT_SECONDS)) {
      if (await extendWait(tx, scan, now, LAST_WAIT_SECONDS)) return id;
      await endScan(tx, context, scan, 'failed', explainClaimDeadline(scan));
    } else if (!scan.outcome && scan.deadlineAt > now) return id;
  }
  return undefined;
}
