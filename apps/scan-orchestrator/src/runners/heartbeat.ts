import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { columnsOfState, MAX_HEARTBEAT_SECONDS } from './runner.js';

/** Prepared, and without Prisma: this is most of what an idle fleet costs. */
const NOTE_HEARTBEAT = {
  name: 'note-heartbeat',
  text: `
    WITH noted AS (
      UPDATE runners SET
        version = $2, container_engine = $3, configured_concurrency = $4, model_provider = $5, embedding_provider = $6,
        local_provider_secrets = $7, local_target_auth_config = $8, is_stopping = $9, last_heartbeat_at = $10
      WHERE id = $1
    )
    SELECT job_id AS "jobId" FROM scans WHERE runner_id = $1 AND sealed_at IS NULL AND stop_requested_at IS NOT NULL`,
};

export const heartbeat = operation(
  routes.runnerProtocol.heartbeat,
  async ({ input, caller: { runnerId } }, { pool, clock, settings }) => {
    const state = columnsOfState(input, clock.now());
    const stopping = await pool.query<{ jobId: string }>(NOTE_HEARTBEAT, [
      runnerId,
      state.version,
      state.containerEngine,
      state.configuredConcurrency,
      state.modelProvider,
      state.embeddingProvider,
      state.localProviderSecrets,
      state.localTargetAuthConfig,
      state.isStopping,
      state.lastHeartbeatAt,
    ]);
    return {
      intervalSeconds: Math.min(MAX_HEARTBEAT_SECONDS, settings.SVC_LEASE_SECONDS / 3),
      cancelJobIds: stopping.rows.map(({ jobId }) => jobId),
    };
  },
);
