import { internal, routes } from '@sortie/contracts';
import { ask, NEWEST_FIRST, notFound } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findSchedule, toSchedule, WITH_TARGET } from './schedule.js';

export const getSchedule = operation(routes.schedules.get, async ({ input, caller }, { db, clock }) => ({
  schedule: toSchedule(await findSchedule(db, caller.accountId, input.id), clock.now()),
}));

export const listSchedules = operation(
  routes.schedules.list,
  async ({ input: { targetId }, caller: { accountId } }, { db, bus, clock }) => {
    const schedules = await db.schedule.findMany({
      where: { accountId, targetId },
      orderBy: NEWEST_FIRST,
      include: WITH_TARGET,
    });

    // Only the orchestrator can tell a target that has no schedules from one that does not exist.
    if (targetId && schedules.length === 0) {
      const [target] = await ask(bus, internal.describeTargets, { accountId, ids: [targetId] });
      if (!target) throw notFound('target', targetId, 'targetId');
    }
    return { schedules: schedules.map((schedule) => toSchedule(schedule, clock.now())) };
  },
);
