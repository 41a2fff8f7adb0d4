import { healthOf } from '@sortie/contracts';
import { addSeconds, ask, repeat } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { advanceQueue, MAY_MOVE } from '../scans/queue.js';
import { expireOverdueScans } from './expire.js';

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
