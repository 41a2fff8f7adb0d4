import type { Runner as RunnerView, RunnerState } from '@sortie/contracts';
import { isoOrNull, notFound, ServiceError } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { License, Runner } from '../generated/client.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';

export const MAX_HEARTBEAT_SECONDS = 15;
/** Three heartbeats may go missing. */
const OFFLINE_AFTER_SECONDS = 4 * MAX_HEARTBEAT_SECONDS;

export async function findRunner(tx: Tx, accountId: string, id: string): Promise<Runner> {
  const runner = await tx.runner.findUnique({ where: { id } });
  if (runner?.accountId !== accountId) throw notFound('runner', id);
  return runner;
}

/** A runner's claims and the changes to it take turns under this lock, which comes before the licence's. */
export async function lockRunner(tx: Tx, accountId: string, id: string): Promise<Runner> {
  await tx.$executeRaw`SELECT FROM runners WHERE id = ${id}::uuid AND account_id = ${accountId}::uuid FOR NO KEY UPDATE`;
  return findRunner(tx, accountId, id);
}

export function statusOf(
  runner: Pick<Runner, 'revokedAt' | 'lastHeartbeatAt' | 'drainingSince' | 'isStopping'>,
  now: Date,
): RunnerView['status'] {
  if (runner.revokedAt) return 'revoked';
  if (now.getTime() - runner.lastHeartbeatAt.getTime() > OFFLINE_AFTER_SECONDS * 1000) return 'offline';
  return runner.drainingSince !== null || runner.isStopping ? 'draining' : 'online';
}

export const countRunners = (tx: Tx, accountId: string) =>
  tx.runner.count({ where: { accountId, revokedAt: null } });

export const refuseAnotherRunner = ({ runnerLimit }: License, enrolled: number): ServiceError | undefined =>
  enrolled < runnerLimit
    ? undefined
    : new ServiceError(
        'runner_limit',
        `The licence's runner limit is ${runnerLimit}. Ask your operator to raise it.`,
      );

export const columnsOfState = (state: RunnerState, now: Date) => ({
  version: state.version,
  containerEngine: state.containerEngine,
  configuredConcurrency: state.configuredConcurrency,
  modelProvider: state.providerState?.modelProvider ?? 'none',
  embeddingProvider: state.providerState?.embeddingProvider ?? 'none',
  localProviderSecrets: state.capabilities?.localProviderSecrets ?? false,
  localTargetAuthConfig: state.capabilities?.localTargetAuthConfig ?? false,
  isStopping: state.isStopping ?? false,
  lastHeartbeatAt: now,
});

export const toRunner = (runner: Runner, currentJobs: number, now: Date): RunnerView => ({
  id: runner.id,
  name: runner.name,
  tokenPrefix: runner.tokenPrefix,
  tokenExpiresAt: isoOrNull(runner.tokenExpiresAt),
  status: statusOf(runner, now),
  network: runner.network,
  version: runner.version,
  containerEngine: runner.containerEngine,
  configuredConcurrency: runner.configuredConcurrency,
  currentJobs,
  providerState: { modelProvider: runner.modelProvider, embeddingProvider: runner.embeddingProvider },
  capabilities: {
    localProviderSecrets: runner.localProviderSecrets,
    localTargetAuthConfig: runner.localTargetAuthConfig,
  },
  drainingSince: isoOrNull(runner.drainingSince),
  lastHeartbeatAt: runner.lastHeartbeatAt.toISOString(),
  createdAt: runner.createdAt.toISOString(),
});

export const showRunner = async (tx: Tx, runner: Runner, now: Date): Promise<RunnerView> =>
  toRunner(
    runner,
    await tx.scan.count({ where: { sealedAt: null, runnerId: runner.id, ...HOLDS_RUNNER } }),
    now,
  );
