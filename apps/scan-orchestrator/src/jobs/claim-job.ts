import { type Job, routes } from '@sortie/contracts';
import { operation, type Tx } from '../context.js';
import type { Runner, Scan } from '../generated/client.js';
import { checkStillSignedIn } from '../runners/authenticate-runner.js';
import { newLease } from '../scans/deadlines.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { rulesOfScan } from '../scans/scan.js';
import { findTarget } from '../targets/target.js';
import { claimNext } from './claim-next.js';
import { signJobToken } from './job-token.js';

/** One try. The gateway does the waiting, so a waiting runner holds no connection here. */
export const claimJob = operation(routes.runnerProtocol.claimJob, ({ input: { claimId }, caller }, context) =>
  context.db.$transaction(async (tx) => {
    // Asking for work shows that the runner is alive. The update also makes its own claims take turns.
    const runner = await tx.runner.update({
      where: { id: caller.runnerId },
      data: { lastHeartbeatAt: context.clock.now() },
    });
    checkStillSignedIn(runner, caller);
    const leaseExpiresAt = newLease(context);

    const scan =
      (await repeatClaim(tx, runner, claimId, leaseExpiresAt)) ??
      (await claimNext(tx, context, runner, { claimId, leaseExpiresAt }));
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
