import { type RunningService, serveOperations, type ServiceOptions, startService } from '@sortie/service-kit';

const migrations = new URL('../prisma/migrations/', import.meta.url);

export const startNotifier = (options: ServiceOptions): Promise<RunningService> =>
  startService({ name: 'notifier', migrations }, options, (runtime) => serveOperations(runtime, []));
