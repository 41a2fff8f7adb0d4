import { routes } from '@sortie/contracts';
import { kyselyDirect, operation } from '../context.js';
import { columnsOfState, MAX_HEARTBEAT_SECONDS } from './runner.js';

export const heartbeat = operation(
  routes.runnerProtocol.heartbeat,
  async ({ input, caller: { runnerId } }, { pool, clock, settings }) => {
    const state = columnsOfState(input, clock.now());
    const stopping = await kyselyDirect(pool)
      .with('noted', (db) => db.updateTable('runners').set(state).where('id', '=', runnerId))
      .selectFrom('scans')
      .select('jobId')
      .where('runnerId', '=', runnerId)
      .where('sealedAt', 'is', null)
      .where('stopRequestedAt', 'is not', null)
      .execute();
    return {
      intervalSeconds: Math.min(MAX_HEARTBEAT_SECONDS, settings.SVC_LEASE_SECONDS / 3),
      cancelJobIds: stopping.map(({ jobId }) => jobId),
    };
  },
);
