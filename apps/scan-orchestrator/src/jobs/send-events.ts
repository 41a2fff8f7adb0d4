import { events, isResultEvent, type JobEvent, routes } from '@sortie/contracts';
import { leaseLost } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { lockLicense } from '../licenses/license.js';
import { maskEvents } from '../masking/mask-events.js';
import { storeEngineLog } from '../messages/engine-log.js';
import { Capacity } from '../runners/capacity.js';
import { storeRoutes } from '../scan-routes/store-routes.js';
import { isPastLimit, newLease } from '../scans/deadlines.js';
import { isPreparing } from '../scans/scan-status.js';
import { findScan } from '../scans/scan.js';
import { moveScan } from '../scans/transitions.js';
import { lockHeldScan, sequenceGap, startIfAllowed, startRunning } from './held-job.js';
import { progressAfter } from './progress.js';

/** The reply is the acknowledgement, so it is sent only once the batch has committed. */
export const sendEvents = operation(routes.runnerProtocol.sendEvents, async ({ input, caller }, context) => {
  // Before the transaction, so that a large batch holds no lock and no connection meanwhile.
  const batch = await maskEvents(input.events, () => findScan(context.db, caller.accountId, caller.scanId));

  return context.db.$transaction(async (tx) => {
    let scan = await lockHeldScan(tx, caller);

    if (input.sequence > scan.lastSequence) {
      if (scan.sealedAt) throw leaseLost();
      if (input.sequence !== scan.lastSequence + 1) throw sequenceGap('sequence', scan.lastSequence + 1);
      scan = await followStatus(tx, context, scan, batch);
      scan = await storeBatch(tx, context, scan, batch);
    }

    return {
      acknowledged: scan.lastSequence,
      cancelRequested: scan.stopRequestedAt !== null || scan.outcome !== null || isPastLimit(context, scan),
      leaseExpiresAt: (scan.leaseExpiresAt ?? context.clock.now()).toISOString(),
    };
  });
});

async function followStatus(tx: Tx, context: Context, scan: Scan, batch: JobEvent[]): Promise<Scan> {
  if (scan.status === 'stale' && !scan.stopRequestedAt) return resume(tx, context, scan);
  if (!isPreparing(scan.status)) return scan;

  const says = (status: string) => batch.some((event) => event.type === 'status' && event.status === status);
  // A result proves that scanning began, even with no status event, and such a scan must never be offered again.
  if (batch.some(isResultEvent)) return startRunning(tx, context, scan);
  if (says('running')) return startIfAllowed(tx, context, scan);
  return scan.status === 'assigned' && says('provisioning')
    ? moveScan(tx, context, scan, 'provisioning')
    : scan;
}

/** A stale scan that has lost its slot or its origin, or is out of time, may upload what it has but must stop scanning. */
async function resume(tx: Tx, context: Context, scan: Scan): Promise<Scan> {
  const now = context.clock.now();
  const capacity = await Capacity.load(tx, await lockLicense(tx, scan.accountId), now);
  // This batch shows that the runner is back, even if its heartbeat has yet to arrive.
  for (const runner of capacity.runners) if (runner.id === scan.runnerId) runner.lastHeartbeatAt = now;

  if (capacity.mayResume(scan) && !isPastLimit(context, scan)) return moveScan(tx, context, scan, 'running');
  return tx.scan.update({ where: { id: scan.id }, data: { stopRequestedAt: now } });
}

async function storeBatch(tx: Tx, context: Context, scan: Scan, batch: JobEvent[]): Promise<Scan> {
  const { id: scanId, accountId } = scan;
  const sequence = scan.lastSequence + 1;
  const receivedAt = context.clock.now();

  const results = batch.filter(isResultEvent);
  if (results.length > 0) {
    await tx.resultBatch.createMany({
      data: { scanId, sequence, receivedAt, events: JSON.stringify(results) },
    });
    await context.outbox.add(tx, accountId, events.scanResultsChanged, [{ scanId }]);
  }
  await storeEngineLog(tx, scan, batch, receivedAt);
  await storeRoutes(tx, scanId, batch);

  return tx.scan.update({
    where: { id: scanId },
    data: {
      ...progressAfter(scan, batch),
      lastSequence: sequence,
      ...(batch.length > 0 && { updatedAt: receivedAt }),
      // A runner that was told to stop cannot keep the scan open by uploading for ever.
      ...(!scan.stopRequestedAt && { leaseExpiresAt: newLease(context) }),
    },
  });
}
