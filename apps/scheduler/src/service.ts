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
import { createSchedule } from './schedules/create-schedule.js';
import { deleteSchedule } from './schedules/delete-schedule.js';
import { getSchedule, listSchedules } from './schedules/read-schedules.js';
import { updateSchedule } from './schedules/update-schedule.js';
import { catchUpWithTargets, onTargetDeleted, onTargetRenamed } from './targets/target-copies.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

const operations = [createSchedule, listSchedules, getSchedule, updateSchedule, deleteSchedule];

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
    consumeEvents(context, [onTargetRenamed, onTargetDeleted]);
    await serveOperations(context, operations);
  });
