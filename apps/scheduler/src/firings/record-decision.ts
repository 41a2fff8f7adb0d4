import { events, type SlotDecision } from '@sortie/contracts';
import type { Context } from '../context.js';
import { type Firing, Prisma, type Schedule } from '../generated/client.js';
import { lockSchedule } from '../schedules/schedule.js';
import { upcomingSlot } from '../timing/timing.js';

type Decided = Exclude<SlotDecision, { outcome: 'withdrawn' }>;

/** Ends a firing: announces what became of it, and shows that on its schedule, if that is still there. */
export const recordDecision = (
  { db, outbox }: Context,
  firing: Firing,
  decision: SlotDecision,
): Promise<void> =>
  db.$transaction(async (tx) => {
    const { scheduleId, accountId, targetId, scheduledFor } = firing;
    const schedule = await lockSchedule(tx, scheduleId);
    // Of the replicas that got this far, only one finds the firing.
    const { count } = await tx.firing.deleteMany({ where: { scheduleId, scheduledFor } });
    if (count === 0 || decision.outcome === 'withdrawn') return;

    const slot = { scheduleId, targetId, scheduledFor: scheduledFor.toISOString() };
    await (decision.outcome === 'triggered'
      ? outbox.add(tx, accountId, events.scheduleTriggered, [{ ...slot, scanId: decision.scanId }])
      : outbox.add(tx, accountId, events.scheduleSkipped, [{ ...slot, ...decision.skip }]));

    if (schedule)
      await tx.schedule.update({
        where: { id: scheduleId },
        data: toChanges(schedule, slot.scheduledFor, decision),
      });
  });

function toChanges(schedule: Schedule, scheduledFor: string, decision: Decided): Prisma.ScheduleUpdateInput {
  const decidedAt = new Date(decision.decidedAt);
  return {
    // Slots that fell due while the orchestrator was down are covered by this one, and do not fire.
    ...(schedule.nextRunAt <= decidedAt && { nextRunAt: upcomingSlot(schedule, decidedAt) }),
    ...(decision.outcome === 'triggered'
      ? { lastRunAt: decidedAt, lastScanId: decision.scanId, lastSkip: Prisma.DbNull }
      : { lastSkip: { scheduledFor, ...decision.skip } }),
  };
}
