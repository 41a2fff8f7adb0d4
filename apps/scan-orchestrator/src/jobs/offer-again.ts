import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { refuseRunner } from '../runners/placement.js';
import { findRunner } from '../runners/runner.js';
import { claimDeadline } from '../scans/deadlines.js';
import { endScan, moveScan } from '../scans/transitions.js';
import { findTarget } from '../targets/target.js';

/** For a scan that was claimed and never started. Nothing was scanned, so it is safe to offer again. */
export async function offerAgain(tx: Tx, context: Context, scan: Scan): Promise<Scan> {
  const { accountId, requestedRunnerId } = scan;
  const target = await findTarget(tx, accountId, scan.targetId);
  const refusal =
    requestedRunnerId && refuseRunner(await findRunner(tx, accountId, requestedRunnerId), target);
  if (refusal) return endScan(tx, context, scan, 'failed', refusal.message);

  return moveScan(tx, context, scan, 'pending_runner', {
    runnerId: requestedRunnerId,
    claimId: null,
    leaseExpiresAt: null,
    lastSequence: 0,
    progress: 0,
    urlsTested: 0,
    agents: [],
    warnings: [],
    login: null,
    deadlineAt: claimDeadline(target, context.clock.now()),
  });
}
