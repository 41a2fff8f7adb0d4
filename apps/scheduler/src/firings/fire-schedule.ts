import { internal, type SlotDecision } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Firing, Schedule } from '../generated/client.js';
import { lockSchedule } from '../schedules/schedule.js';
import { upcomingSlot } from '../timing/timing.js';
import { recordDecision } from './record-decision.js';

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
function askForDecision({ bus }: Context, firing: Firing, schedule: Schedule | null): Promise<SlotDecision> {
  const { accountId, scheduleId, targetId, withdrawnAt } = firing;
  const slot = { accountId, scheduleId, scheduledFor: firing.scheduledFor.toISOString() };
  if (withdrawnAt || !schedule) return ask(bus, internal.withdrawSlots, slot);

  const { modelPreset, engine } = schedule;
  return ask(bus, internal.runSlot, { ...slot, targetId, modelPreset, engine });
}
