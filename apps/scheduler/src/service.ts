import {
  consumeEvents,
  prismaOptions,
  runMaintenance,
  type RunningService,
  runTimers,
  serveOperations,
  type ServiceOptions,
  startService,
} from '@sortie/service-kit';
import type { Context } from './context.js';
import { slotTimers } from './firings/slot-timers.js';
import { PrismaClient } from './generated/client.js';
import { consumers, operations } from './handlers.js';
import { catchUpWithTargets } from './targets/target-copies.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

export const startScheduler = (options: ServiceOptions): Promise<RunningService> =>
  startService({ name: 'scheduler', migrations }, options, async (runtime) => {
    const context: Context = {
      ...runtime,
      db: new PrismaClient(prismaOptions(runtime.pool)),
      sweepNow: () => sweepTimers(),
    };
    const sweepTimers = await runTimers(context, slotTimers(context));

    await runMaintenance(context, {
      catchUpWithTargets: () => catchUpWithTargets(context),
    });
    consumeEvents(context, consumers);
    await serveOperations(context, operations);
  });
