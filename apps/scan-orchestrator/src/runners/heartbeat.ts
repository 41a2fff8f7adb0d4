import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { columnsOfState, MAX_HEARTBEAT_SECONDS } from './runner.js';

export const heartbeat = operation(
  routes.runnerProtocol.heartbeat,
  async ({ input, caller: { runnerId } }, { db, clock, settings }) => {
    await db.runner.updateMany({ where: { id: runnerId }, data: columnsOfState(input, clock.now()) });
    const stopping = await db.scan.findMany({
      where: { runnerId, sealedAt: null, stopRequestedAt: { not: null } },
      select: { jobId: true },
    });
    return {
      // Runners pace their lease renewals by this too.
      intervalSeconds: Math.min(MAX_HEARTBEAT_SECONDS, settings.SVC_LEASE_SECONDS / 3),
      cancelJobIds: stopping.map(({ jobId }) => jobId),
    };
  },
);
