import { SERVICE_NAMES, type ServiceName } from '@sortie/contracts';
import { type Environment, logFile, type RunningService } from '@sortie/service-kit';
import { startService } from './start-service.js';
import { superviseService } from './supervise-service.js';

export interface PlatformOptions {
  env: Environment;
  logPath: string;
  /** One process for each service, rather than all of them in this one. */
  split: boolean;
  say: (line: string) => void;
  onPid: (service: ServiceName, pid: number) => void;
}

/** Starts every service, or none. They talk over NATS in either layout. */
export async function startPlatform(options: PlatformOptions): Promise<RunningService> {
  const start = options.split ? superviseService : hostService;
  const starts = await Promise.allSettled(SERVICE_NAMES.map((name) => start(name, options)));

  // The gateway is first in the list, so it finishes its requests while the others still answer.
  const stop = async () => {
    for (const started of starts) if (started.status === 'fulfilled') await started.value.stop();
  };

  const failure = starts.find((started) => started.status === 'rejected');
  if (!failure) return { stop };
  await stop();
  throw failure.reason;
}

async function hostService(
  name: ServiceName,
  { env, logPath, onPid }: PlatformOptions,
): Promise<RunningService> {
  const service = await startService(name, { env, logDestination: logFile(logPath) });
  onPid(name, process.pid);
  return service;
}
