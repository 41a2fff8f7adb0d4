import { events, internal, type SlotDecision } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import { type Firing, Prisma, type Schedule } from '../generated/client.js';
import { lockSchedule } from '../schedules/schedule.js';
import { upcomingSlot } from '../timing/timing.js';

/**
 * Fires a slot in three steps: it is taken here, decided by the orchestrator, and recorded here. Each step commits
 * and may be repeated, so any replica can finish what another began, however long ago.
 *
 * Returns when the next slot is due, if this call came too early for it.
 */
export async function fireSchedule(context: Context, scheduleId: string): Promise<Date | undefined> {
  const { schedule, firing } = await context.db.$transaction(async (tx) => {
    const locked = await lockSchedule(tx, scheduleId);
    const unfinished = await tx.firing.findUnique({ where: { scheduleId } });
    return { schedule: locked, firing: unfinished ?? (locked && (await takeDueSlot(tx, context, locked))) };
  });
  if (!firing) return schedule?.enabled ? schedule.nextRunAt : undefined;

  await recordDecision(context, firing, await askForDecision(context, firing, schedule));
  return undefined;
}

/** After downtime, only the first missed slot fires. */
async function takeDueSlot(tx: Tx, { clock }: Context, schedule: Schedule): Promise<Firing | null> {
  const { id, accountId, targetId, enabled, nextRunAt: scheduledFor } = schedule;
  const now = clock.now();
  if (!enabled || scheduledFor > now) return null;

  await tx.schedule.update({
    where: { id },
    data: { lastSlotAt: scheduledFor, nextRunAt: upcomingSlot(schedule, now) },
  });
  return tx.firing.create({ data: { scheduleId: id, accountId, targetId, scheduledFor } });
}

/** A withdrawn slot is asked about too, since an earlier attempt may have created its scan. */
function askForDecision({ bus }: Context, firing: Firing, schedule?: Schedule): Promise<SlotDecision> {
  const { accountId, scheduleId, targetId, withdrawnAt } = firing;
  const slot = { accountId, scheduleId, scheduledFor: firing.scheduledFor.toISOString() };
  if (withdrawnAt || !schedule) return ask(bus, internal.withdrawSlots, slot);

  const { modelPreset, engine } = schedule;
  return ask(bus, internal.runSlot, { ...slot, targetId, modelPreset, engine });
}

type Decided = Exclude<SlotDecision, { outcome: 'withdrawn' }>;

/** Ends a firing: announces what became of it, and shows that on its schedule, if that is still there. */
const recordDecision = ({ db, outbox }: Context, firing: Firing, decision: SlotDecision): Promise<void> =>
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
