import { hasEnded, hints, type InputOf, routes, type ScanOutcome } from '@sortie/contracts';
import { maskText } from '@sortie/domain';
import { leaseLost, waitForHint } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { explainRunDeadline, isPastLimit } from '../scans/deadlines.js';
import { advanceQueue } from '../scans/queue.js';
import { isPreparing } from '../scans/scan-status.js';
import { findScan } from '../scans/scan.js';
import { endScan, sealScan } from '../scans/transitions.js';
import { wakeNextAtOrigin } from '../scans/wait-for-turn.js';
import { lockHeldScan, sequenceGap, startRunning } from './held-job.js';

const route = routes.runnerProtocol.finishJob;
type Report = InputOf<typeof route>;

/** Long enough for most scans to settle, so that the runner learns the final status. */
const SETTLE_WAIT_SECONDS = 3;

export const finishJob = operation(route, async ({ input, caller }, context) => {
  const { db, bus } = context;
  const scan = await db.$transaction(async (tx) =>
    finish(tx, context, await lockHeldScan(tx, caller), input),
  );
  await wakeNextAtOrigin(context, scan);
  await advanceQueue(context, scan.accountId);

  const finalStatus = await waitForHint(
    bus,
    { subject: hints.scanSettled(scan.id), seconds: SETTLE_WAIT_SECONDS },
    async () => {
      const { status } = await findScan(db, scan.accountId, scan.id);
      return hasEnded(status) ? status : null;
    },
  );
  return { status: finalStatus ?? scan.status };
});

async function finish(tx: Tx, context: Context, scan: Scan, report: Report): Promise<Scan> {
  if (scan.sealedAt) {
    // Usually a repeat. But a runner must not believe in a success that the platform had already given up on.
    if (report.outcome === 'completed' && scan.outcome === 'failed') throw leaseLost();
    return scan;
  }
  if (report.lastSequence !== scan.lastSequence) throw sequenceGap('lastSequence', scan.lastSequence);
  if (scan.status === 'cancelled') return sealScan(tx, context, scan);

  if (report.outcome === 'completed') {
    const started = isPreparing(scan.status) ? await startRunning(tx, context, scan) : scan;
    return endScan(tx, context, started, 'completed', null);
  }
  return endScan(tx, context, scan, ...explainFailure(context, scan, report));
}

function explainFailure(context: Context, scan: Scan, { outcome, error }: Report): [ScanOutcome, string] {
  // A runner calls it cancelled whenever the server told it to stop.
  if (outcome === 'cancelled' && isPastLimit(context, scan))
    return ['failed', explainRunDeadline(context, scan)];
  if (outcome === 'cancelled' && scan.status === 'stale') {
    return ['failed', 'The runner lost contact for longer than its lease, and had to stop.'];
  }
  const reason = error?.trim() ? maskText(error) : 'The runner gave no reason.';
  return [outcome === 'preflight_failed' && scan.startedAt ? 'failed' : outcome, reason];
}
