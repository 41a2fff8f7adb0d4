import type { Context, Tx } from '../context.js';
import type { Runner, Scan } from '../generated/client.js';
import { lockLicense, refuseIfInactive } from '../licenses/license.js';
import { Capacity } from '../runners/capacity.js';
import { suits } from '../runners/placement.js';
import { statusOf } from '../runners/runner.js';
import { runDeadline } from '../scans/deadlines.js';
import { refuseTarget } from '../scans/refusals.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { findScan } from '../scans/scan.js';
import { refusePreview, termsOf } from '../scans/terms.js';
import { endScan, moveScan, type ScanChanges } from '../scans/transitions.js';
import { listClaimable } from '../scans/live-scans.js';
import { findTarget } from '../targets/target.js';

/** Assigns the runner a scan, if it may have one. The runner must be locked. */
export async function claimNext(tx: Tx, context: Context, runner: Runner, lease: ScanChanges) {
  const { accountId, id: runnerId } = runner;
  if (!(await mayFindWork(tx, runner, context.clock.now()))) return undefined;

  // A scan may wait for days, in which its licence, its authorization and its rules can all change.
  const license = await lockLicense(tx, accountId);
  if (refuseIfInactive(license)) return undefined;

  for (;;) {
    const capacity = await Capacity.load(tx, license, context.clock.now());
    if (capacity.claimedCount >= license.concurrentJobLimit) return undefined;
    const scan = await lockFirstOffer(tx, capacity, runner);
    if (!scan) return undefined;

    const target = await findTarget(tx, accountId, scan.targetId);
    const refusal =
      refuseTarget(license, target, capacity.now) ?? refusePreview(license, target, scan.scanUrl);
    if (refusal) {
      await endScan(tx, context, scan, 'failed', refusal.message);
      continue;
    }

    const terms = termsOf(target, scan.scanUrl);
    return moveScan(tx, context, scan, 'assigned', {
      ...terms,
      ...lease,
      runnerId,
      attempt: { increment: 1 },
      deadlineAt: runDeadline(context, terms.rules, capacity.now),
    });
  }
}

/** Most claims find nothing, and this spares them the licence's lock. */
async function mayFindWork(tx: Tx, runner: Runner, now: Date): Promise<boolean> {
  const { accountId, network, id } = runner;
  if (statusOf(runner, now) !== 'online') return false;

  const claimable = await listClaimable(tx, accountId, network, now);
  if (!claimable.some((scan) => suits(runner, scan))) return false;
  return (
    (await tx.scan.count({ where: { accountId, runnerId: id, ...HOLDS_RUNNER } })) <
    runner.configuredConcurrency
  );
}

/** No SKIP LOCKED: the lock's holder may leave the scan pending, and nothing would then wake this runner again. */
async function lockFirstOffer(tx: Tx, capacity: Capacity, runner: Runner): Promise<Scan | undefined> {
  for (const { id } of capacity.offersTo(runner)) {
    const locked = await tx.$executeRaw`
      SELECT FROM scans WHERE id = ${id}::uuid AND status = 'pending_runner' FOR NO KEY UPDATE`;
    if (locked > 0) return findScan(tx, runner.accountId, id);
  }
  return undefined;
}
