import { healthOf } from '@sortie/contracts';
import { addSeconds, ask, repeat } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { advanceQueue } from '../scans/queue.js';
import { expireOverdueScans } from './expire.js';

/**
 * Applies the passing of time: leases, deadlines and queues. Every replica sweeps, and row locks settle who acts.
 * It is a plain timer rather than a BullMQ job, so that slots are freed while Redis is away too.
 */
export function sweepForever(context: Context): void {
  const { db, bus, clock, settings } = context;
  let reachableSince: Date | undefined;
  bus.onReconnect(() => (reachableSince = undefined));

  repeat(context, 'The sweep', settings.SVC_SWEEP_SECONDS, async () => {
    try {
      const isReachable = await ask(bus, healthOf('gateway'), {}).then(
        () => true,
        () => false,
      );
      reachableSince = isReachable ? (reachableSince ?? clock.now()) : undefined;

      // Runners cannot renew while the platform is away, so they get a whole lease once it is back.
      if (reachableSince && addSeconds(reachableSince, settings.SVC_LEASE_SECONDS) <= clock.now()) {
        await expireOverdueScans(context);
      }

      const waiting = await db.scan.groupBy({
        by: ['accountId'],
        where: { sealedAt: null, status: 'queued' },
      });
      for (const { accountId } of waiting) await advanceQueue(context, accountId);
    } catch (error) {
      reachableSince = undefined;
      throw error;
    }
  });
}
