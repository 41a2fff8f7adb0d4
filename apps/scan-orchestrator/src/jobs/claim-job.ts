import { type Job, routes } from '@sortie/contracts';
import { type Context, operation, type Tx } from '../context.js';
import type { Runner, Scan } from '../generated/client.js';
import { lockLicense, refuseIfInactive } from '../licenses/license.js';
import { refuseTarget } from '../runners/readiness.js';
import { statusOf } from '../runners/runner.js';
import { newLease, runDeadline } from '../scans/deadlines.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { findScan, rulesOfScan } from '../scans/scan.js';
import { refusePreview, termsOf } from '../scans/terms.js';
import { endScan, moveScan } from '../scans/transitions.js';
import { findTarget } from '../targets/target.js';
import { signJobToken } from './job-token.js';

/** One try. The gateway does the waiting, so a waiting runner holds no connection here. */
export const claimJob = operation(routes.runnerProtocol.claimJob, ({ input: { claimId }, caller }, context) =>
  context.db.$transaction(async (tx) => {
    // Asking for work shows that the runner is alive. The update also makes its own claims take turns.
    const runner = await tx.runner.update({
      where: { id: caller.runnerId },
      data: { lastHeartbeatAt: context.clock.now() },
    });
    const leaseExpiresAt = newLease(context);

    const scan =
      (await repeatClaim(tx, runner, claimId, leaseExpiresAt)) ??
      (await claimNext(tx, context, runner, claimId, leaseExpiresAt));
    if (!scan) return null;

    const { domain } = await findTarget(tx, scan.accountId, scan.targetId);
    return {
      job: toJob(scan, domain),
      jobToken: signJobToken(context, scan),
      leaseExpiresAt: leaseExpiresAt.toISOString(),
      leaseSeconds: context.settings.SVC_LEASE_SECONDS,
    };
  }),
);

/** The job that this claim has already won, for a runner that never got the reply. */
async function repeatClaim(tx: Tx, runner: Runner, claimId: string | null | undefined, leaseExpiresAt: Date) {
  if (!claimId) return undefined;
  const [scan] = await tx.scan.updateManyAndReturn({
    where: { sealedAt: null, runnerId: runner.id, claimId, ...HOLDS_RUNNER },
    data: { leaseExpiresAt },
  });
  return scan;
}

async function claimNext(
  tx: Tx,
  context: Context,
  runner: Runner,
  claimId: string | null | undefined,
  leaseExpiresAt: Date,
) {
  const { accountId, id: runnerId } = runner;
  const now = context.clock.now();
  const countClaimed = (by: { runnerId?: string }) =>
    tx.scan.count({ where: { accountId, ...by, ...HOLDS_RUNNER } });
  if (
    statusOf(runner, now) !== 'online' ||
    (await countClaimed({ runnerId })) >= runner.configuredConcurrency
  )
    return undefined;

  for (let scan; (scan = await lockNextPending(tx, runner));) {
    // A scan may wait for a day, in which its licence, its authorization and its rules can all change.
    const license = await lockLicense(tx, accountId);
    if (refuseIfInactive(license) || (await countClaimed({})) >= license.concurrentJobLimit) break;

    const target = await findTarget(tx, accountId, scan.targetId);
    const refusal = refuseTarget(license, target, now) ?? refusePreview(license, target, scan.scanUrl);
    if (refusal) {
      await endScan(tx, context, scan, 'failed', refusal.message);
      continue;
    }

    const terms = termsOf(target, scan.scanUrl);
    return moveScan(tx, context, scan, 'assigned', {
      ...terms,
      runnerId,
      claimId,
      attempt: { increment: 1 },
      leaseExpiresAt,
      deadlineAt: runDeadline(context, { ...scan, ...terms }),
    });
  }
  return undefined;
}

/** Scans that asked for this runner come first, since no other can take them. */
async function lockNextPending(tx: Tx, { id, accountId, network }: Runner): Promise<Scan | undefined> {
  const [next] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM scans
    WHERE account_id = ${accountId}::uuid AND status = 'pending_runner' AND network = ${network}
      AND (requested_runner_id IS NULL OR requested_runner_id = ${id}::uuid)
    ORDER BY requested_runner_id NULLS LAST, created_at, id
    LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
  return next && findScan(tx, accountId, next.id);
}

const toJob = (scan: Scan, domain: string): Job => ({
  id: scan.jobId,
  scanId: scan.id,
  attempt: scan.attempt,
  target: {
    id: scan.targetId,
    domain,
    scanUrl: scan.scanUrl,
    visibility: scan.visibility,
    network: scan.network,
  },
  engine: scan.engine,
  // Only an import has no image, and no runner claims an import.
  imageRef: scan.imageRef ?? '',
  imageDigest: scan.imageDigest ?? '',
  modelPreset: scan.modelPreset,
  rules: rulesOfScan(scan),
  isRetest: scan.parentScanId !== null,
});
