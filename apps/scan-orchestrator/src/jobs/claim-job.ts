import { hints, type Job, routes, type RunnerCaller } from '@sortie/contracts';
import { sendHint } from '@sortie/service-kit';
import { type Context, kyselyDirect, operation, type Tx } from '../context.js';
import type { Runner, Scan } from '../generated/client.js';
import { checkStillSignedIn, checkUnexpired } from '../runners/authenticate-runner.js';
import { lockRunner } from '../runners/runner.js';
import { newLease } from '../scans/deadlines.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { rulesOfScan } from '../scans/scan.js';
import { findTarget } from '../targets/target.js';
import { claimNext } from './claim-next.js';
import { signJobToken } from './job-token.js';

/** One try. The gateway does the waiting, so a waiting runner holds no connection here. */
export const claimJob = operation(
  routes.runnerProtocol.claimJob,
  async ({ input: { claimId }, caller }, context) => {
    if (await findsNothing(context, caller, claimId)) return null;

    const claimed = await context.db.$transaction(async (tx) => {
      const runner = await lockRunner(tx, caller.accountId, caller.runnerId);
      checkStillSignedIn(runner, caller);
      checkUnexpired(runner.tokenExpiresAt, context.clock.now());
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
    });
    // This request's connection may be dead, so wake any retry of the same claim that is waiting at a gateway.
    if (claimed && claimId) sendHint(context.bus, hints.runnerChanged(caller.runnerId));
    return claimed;
  },
);

/**
 * Counts the claim as a heartbeat, and says whether there is no work, as for nearly every claim. A retry of a claim
 * that has yet to commit still sees its scan as pending, and so goes on to the locked path.
 */
async function findsNothing(
  { pool, clock }: Context,
  { accountId, runnerId, network, tokenHash }: RunnerCaller,
  claimId: string | null | undefined,
) {
  const noted = await kyselyDirect(pool)
    .updateTable('runners')
    .set({ lastHeartbeatAt: clock.now() })
    .where('id', '=', runnerId)
    .where('tokenHash', '=', tokenHash)
    .where('revokedAt', 'is', null)
    .returning((eb) => {
      const scans = eb.selectFrom('scans').select('scans.id').where('sealedAt', 'is', null);
      const pending = scans.where((scan) =>
        scan.and({ 'scans.accountId': accountId, 'scans.network': network, status: 'pending_runner' }),
      );
      const won = scans.where('runnerId', '=', runnerId).where('claimId', '=', claimId ?? null);
      return eb.or([eb.exists(pending), eb.exists(won)]).as('mayFindWork');
    })
    .executeTakeFirst();
  return noted?.mayFindWork === false;
}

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
