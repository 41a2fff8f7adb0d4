import type { Schedule as ScheduleView } from '@sortie/contracts';
import { isoOrNull, notFound } from '@sortie/service-kit';
import { kysely, type Tx } from '../context.js';
import type { Prisma, Schedule } from '../generated/client.js';
import { upcomingSlot } from '../timing/timing.js';

export const WITH_TARGET = { target: { select: { domain: true } } } satisfies Prisma.ScheduleInclude;
type ScheduleWithTarget = Prisma.ScheduleGetPayload<{ include: typeof WITH_TARGET }>;

export async function findSchedule(tx: Tx, accountId: string, id: string): Promise<ScheduleWithTarget> {
  const schedule = await tx.schedule.findUnique({ where: { id, accountId }, include: WITH_TARGET });
  if (!schedule) throw notFound('schedule', id);
  return schedule;
}

/** Every change to a schedule or its firing is decided under this lock. Undefined if it has been deleted. */
export const lockSchedule = (tx: Tx, id: string): Promise<Schedule | undefined> =>
  kysely(tx).selectFrom('schedules').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();

export async function lockOwnSchedule(tx: Tx, accountId: string, id: string): Promise<Schedule> {
  const schedule = await lockSchedule(tx, id);
  if (schedule?.accountId !== accountId) throw notFound('schedule', id);
  return schedule;
}

export const toSchedule = (schedule: ScheduleWithTarget, now: Date): ScheduleView => ({
  id: schedule.id,
  targetId: schedule.targetId,
  target: schedule.target,
  frequency: schedule.frequency,
  hour: schedule.hour,
  minute: schedule.minute,
  dayOfWeek: schedule.dayOfWeek,
  dayOfMonth: schedule.dayOfMonth,
  modelPreset: schedule.modelPreset,
  engine: schedule.engine,
  enabled: schedule.enabled,
  nextRunAt: (schedule.enabled ? schedule.nextRunAt : upcomingSlot(schedule, now)).toISOString(),
  lastRunAt: isoOrNull(schedule.lastRunAt),
  lastScanId: schedule.lastScanId,
  lastSkip: schedule.lastSkip as ScheduleView['lastSkip'],
  createdAt: schedule.createdAt.toISOString(),
  updatedAt: schedule.updatedAt.toISOString(),
});
