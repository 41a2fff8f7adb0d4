import { type Job, routes } from '@sortie/contracts';
import { type Context, operation, type Tx } from '../context.js';
import type { Runner, Scan } from '../generated/client.js';
import { statusOf } from '../runners/runner.js';
import { newLease, runDeadline } from '../scans/deadlines.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { findScan, rulesOfScan } from '../scans/scan.js';
import { moveScan } from '../scans/transitions.js';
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
  if (statusOf(runner, context.clock.now()) !== 'online') return undefined;
  if (
    (await tx.scan.count({ where: { accountId, runnerId, ...HOLDS_RUNNER } })) >= runner.configuredConcurrency
  ) {
    return undefined;
  }

  // Scans that asked for this runner come first, since no other can take them.
  const [next] = await tx.$queryRaw<{ id: string }[]>`
    SELECT scans.id FROM scans JOIN licenses USING (account_id)
    WHERE account_id = ${accountId}::uuid AND license_state = 'active'
      AND status = 'pending_runner' AND network = ${runner.network}
      AND (requested_runner_id IS NULL OR requested_runner_id = ${runnerId}::uuid)
    ORDER BY requested_runner_id NULLS LAST, created_at, id
    LIMIT 1 FOR NO KEY UPDATE OF scans SKIP LOCKED`;
  if (!next) return undefined;

  const scan = await findScan(tx, accountId, next.id);
  return moveScan(tx, context, scan, 'assigned', {
    runnerId,
    claimId,
    attempt: { increment: 1 },
    leaseExpiresAt,
    deadlineAt: runDeadline(context, scan),
  });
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
