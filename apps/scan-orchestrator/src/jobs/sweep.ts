import { healthOf } from '@sortie/contracts';
import { addSeconds, ask, repeat } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Prisma, Scan } from '../generated/client.js';
import { cancelLockedScan } from '../scans/cancel-scan.js';
import { explainClaimDeadline, explainRunDeadline } from '../scans/deadlines.js';
import { advanceQueue, MAY_MOVE } from '../scans/queue.js';
import { refuseUnauthorized } from '../scans/refusals.js';
import { isWaiting, WAITING } from '../scans/scan-status.js';
import { lockScan } from '../scans/scan.js';
import { endScan, moveScan, sealScan } from '../scans/transitions.js';
import { extendWait, wakeNextAtOrigin } from '../scans/wait-for-turn.js';
import { findTarget, rulesOf } from '../targets/target.js';
import { offerAgain } from './offer-again.js';

/** A sweep that comes this late means that the whole machine was asleep. */
const SUSPENSION_SECONDS = 30;

/**
 * Expires leases and deadlines, and advances the queues. Every replica sweeps, and row locks settle who acts.
 * It is a plain timer rather than a BullMQ job, so that slots are freed while Redis is away too.
 */
export function sweepForever(context: Context): void {
  const { db, bus, clock, settings, sweepSeconds, log } = context;
  let reachableSince: Date | undefined;
  let sweptAt = new Date();

  function noteOutage(): void {
    if (reachableSince) log.warn('Runners may not be getting through, so no lease expires for now');
    reachableSince = undefined;
  }
  bus.onReconnect(noteOutage);

  async function sweep(): Promise<void> {
    if (new Date() > addSeconds(sweptAt, sweepSeconds + SUSPENSION_SECONDS)) noteOutage();
    await ask(bus, healthOf('gateway'), {}).then(() => (reachableSince ??= clock.now()), noteOutage);

    // Runners cannot renew while the platform is away, so they get a whole lease once it is back.
    if (reachableSince && addSeconds(reachableSince, settings.SVC_LEASE_SECONDS) <= clock.now()) {
      await expireOverdueScans(context);
    }

    const waiting = await db.scan.groupBy({ by: ['accountId'], where: MAY_MOVE });
    for (const { accountId } of waiting) await advanceQueue(context, accountId);
    sweptAt = new Date();
  }

  repeat(context, 'The sweep', sweepSeconds, () =>
    sweep().catch((error: unknown) => {
      noteOutage();
      throw error;
    }),
  );
}

const MAX_ATTEMPTS = 3;

/** Moves on every scan whose lease, grace, deadline or authorization has run out, so that none waits for ever. */
async function expireOverdueScans(context: Context): Promise<void> {
  const { db, clock, settings } = context;
  const now = clock.now();
  const isOverdue: Prisma.ScanWhereInput = {
    sealedAt: null,
    OR: [
      { status: { not: 'stale' }, leaseExpiresAt: { lte: now } },
      { status: { notIn: ['stale', 'cancelled'] }, deadlineAt: { lte: now } },
      { status: 'stale', leaseExpiresAt: { lte: addSeconds(now, -settings.SVC_STALE_GRACE_SECONDS) } },
      { ...WAITING, target: { rules: { path: ['authorization', 'expiresAt'], lte: now.toISOString() } } },
    ],
  };

  for (const { id, accountId } of await db.scan.findMany({
    where: isOverdue,
    select: { id: true, accountId: true },
  })) {
    const expired = await db.$transaction(async (tx) => {
      const scan = await lockScan(tx, accountId, id);
      // A batch, a cancel or another replica may have come first.
      const isStillOverdue = (await tx.scan.count({ where: { id, ...isOverdue } })) > 0;
      return isStillOverdue ? expire(tx, context, scan, now) : undefined;
    });
    if (!expired) continue;
    context.log.info({ scanId: id, status: expired.status, reason: expired.error }, 'A scan was overdue');
    // This wakes its own network too, if it is on offer again.
    await wakeNextAtOrigin(context, expired);
  }
}

async function expire(tx: Tx, context: Context, scan: Scan, now: Date): Promise<Scan> {
  const fail = (reason: string) => endScan(tx, context, scan, 'failed', reason);

  if (scan.status === 'cancelled') return sealScan(tx, context, scan);
  if (scan.status === 'stale') return fail('The runner stopped reporting, and did not come back.');
  // A stop-all marked it, and crashed before cancelling it.
  if (isWaiting(scan.status) && scan.stopRequestedAt) return cancelLockedScan(tx, context, scan);
  const refusal =
    isWaiting(scan.status) &&
    refuseUnauthorized(rulesOf(await findTarget(tx, scan.accountId, scan.targetId)), now);
  if (refusal) return fail(refusal.message);
  if (isWaiting(scan.status)) return (await extendWait(tx, scan, now)) ?? fail(explainClaimDeadline(scan));

  const holdsLease = scan.leaseExpiresAt !== null && scan.leaseExpiresAt > now;
  if (holdsLease) return fail(explainRunDeadline(context, scan));
  if (scan.status === 'running') return moveScan(tx, context, scan, 'stale');
  if (scan.attempt >= MAX_ATTEMPTS)
    return fail(`Runners claimed the scan ${MAX_ATTEMPTS} times, and never started it.`);
  return offerAgain(tx, context, scan);
}
