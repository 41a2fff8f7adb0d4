import type { TimedWork, Timer } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { fireSchedule } from './fire-schedule.js';

/** The oldest go first, and the next sweep finds the rest. */
const MAX_PER_SWEEP = 1000;

/** A timer's key is its schedule's id. */
export const slotTimers = (context: Context): TimedWork => ({
  name: 'slots',
  // Few enough to leave connections for requests.
  concurrency: 4,
  // A firing that is cut short is taken up again, so it is not worth a long wait.
  drainSeconds: 5,
  findDue: (by) => findDue(context, by),
  fire: (scheduleId) => fireSchedule(context, scheduleId),
});

async function findDue({ db }: Context, by: Date): Promise<Timer[]> {
  const unfinished = await db.firing.findMany({ orderBy: { scheduledFor: 'asc' }, take: MAX_PER_SWEEP });
  const due = await db.schedule.findMany({
    where: { enabled: true, nextRunAt: { lte: by } },
    select: { id: true, nextRunAt: true },
    orderBy: { nextRunAt: 'asc' },
    take: MAX_PER_SWEEP,
  });
  return [
    ...unfinished.map(({ scheduleId, scheduledFor }) => ({ key: scheduleId, at: scheduledFor })),
    ...due.map(({ id, nextRunAt }) => ({ key: id, at: nextRunAt })),
  ];
}
