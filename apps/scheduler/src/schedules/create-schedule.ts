import { internal, MAX_SCHEDULES, routes } from '@sortie/contracts';
import { ask, lockAccount, newId, notFound, ServiceError } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { copyTarget } from '../targets/target-copies.js';
import { nextRun } from '../timing/next-run.js';
import { toTiming } from '../timing/timing.js';
import { toSchedule, WITH_TARGET } from './schedule.js';

export const createSchedule = operation(
  routes.schedules.create,
  async ({ input, caller: { accountId } }, { db, bus, clock, sweepNow }) => {
    const { targetId, modelPreset, engine } = input;
    const now = clock.now();
    const timing = toTiming(input, now);

    // Before the transaction, since it waits for another service.
    const checked = await ask(bus, internal.checkSchedule, { accountId, targetId, engine, isEnabling: true });

    const schedule = await db.$transaction(async (tx) => {
      await checkScheduleLimit(tx, accountId);
      // If the target was deleted since the check, its copy says so, or the deletion waits for this lock and removes the schedule.
      await copyTarget(tx, accountId, checked);
      const target = await tx.target.findUniqueOrThrow({ where: { id: targetId } });
      if (target.deleted) throw notFound('target', targetId, 'targetId');

      return tx.schedule.create({
        data: {
          id: newId(),
          accountId,
          targetId,
          modelPreset,
          engine,
          ...timing,
          nextRunAt: nextRun(timing, now),
          createdAt: now,
          updatedAt: now,
        },
        include: WITH_TARGET,
      });
    });
    sweepNow();
    return { schedule: toSchedule(schedule, now) };
  },
);

/** Counts under a lock on the account, so that two requests cannot both pass the limit. */
async function checkScheduleLimit(tx: Tx, accountId: string): Promise<void> {
  await lockAccount(tx, accountId);
  if ((await tx.schedule.count({ where: { accountId } })) < MAX_SCHEDULES) return;
  throw new ServiceError(
    'too_many_schedules',
    `An account may have ${MAX_SCHEDULES} schedules, disabled ones included. Delete one first.`,
  );
}
