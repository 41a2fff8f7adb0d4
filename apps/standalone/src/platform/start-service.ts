import type { ServiceName } from '@sortie/contracts';
import type { RunningService, ServiceOptions } from '@sortie/service-kit';

/** Imported on use, so that a process loads only the services that it hosts. */
const LOADERS: Record<ServiceName, () => Promise<(options: ServiceOptions) => Promise<RunningService>>> = {
  // BEGIN services:write
  gateway: async () => (await import('@sortie/gateway')).startGateway,
  'scan-orchestrator': async () => (await import('@sortie/scan-orchestrator')).startOrchestrator,
  findings: async () => (await import('@sortie/findings')).startFindings,
  scheduler: async () => (await import('@sortie/scheduler')).startScheduler,
  notifier: async () => (await import('@sortie/notifier')).startNotifier,
  reporting: async () => (await import('@sortie/reporting')).startReporting,
  compliance: async () => (await import('@sortie/compliance')).startCompliance,
  // END services:write
};

/** Loading blocks the process, which on a busy machine would use up the time that a server has to answer a service. */
export const loadEveryService = (): Promise<unknown> =>
  Promise.all(Object.values(LOADERS).map((load) => load()));

export const startService = async (name: ServiceName, options: ServiceOptions): Promise<RunningService> =>
  (await LOADERS[name]())(options);
