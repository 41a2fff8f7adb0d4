import { logFile, type RunningService } from '@sortie/service-kit';
import { planReplicas, type PlatformOptions, type Replica } from './replicas.js';
import { loadEveryService, startService } from './start-service.js';
import { superviseService } from './supervise-service.js';

/** Starts every service, or none. They talk over NATS in either layout. */
export async function startPlatform(options: PlatformOptions): Promise<RunningService> {
  const start = options.split ? superviseService : hostService;
  const replicas = planReplicas(options.env, options.replicas).toSorted(gatewaysFirst);
  if (!options.split) await loadEveryService();
  const starts = await Promise.allSettled(replicas.map((replica) => start(replica, options)));

  const stop = async () => {
    for (const started of starts) if (started.status === 'fulfilled') await started.value.stop();
  };

  const failure = starts.find((started) => started.status === 'rejected');
  if (!failure) return { stop };
  await stop();
  throw failure.reason;
}

/** They are stopped in this order, so that a gateway finishes its requests while the others still answer. */
const gatewaysFirst = (a: Replica, b: Replica): number =>
  Number(b.service === 'gateway') - Number(a.service === 'gateway');

async function hostService(
  { service, name, env }: Replica,
  { logPath, onPid }: PlatformOptions,
): Promise<RunningService> {
  const running = await startService(service, { env, logDestination: logFile(logPath) });
  onPid(name, process.pid);
  return running;
}
