import type { Skip, SlotDecision } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import type { ScheduleSlot } from '../generated/client.js';

/** With neither, the slot is withdrawn. */
export interface Outcome {
  scanId?: string;
  skip?: Skip;
}

/** Gives a slot's stored decision, or else stores the one that `decide` makes. The licence must be locked. */
export async function decideOnce(
  tx: Tx,
  { clock }: Context,
  { scheduleId, scheduledFor }: { scheduleId: string; scheduledFor: string },
  decide: () => Outcome | Promise<Outcome>,
): Promise<SlotDecision> {
  const slot = { scheduleId, scheduledFor };
  return toDecision(
    (await tx.scheduleSlot.findUnique({ where: { scheduleId_scheduledFor: slot } })) ??
      (await tx.scheduleSlot.create({ data: { ...slot, ...(await decide()), decidedAt: clock.now() } })),
  );
}

function toDecision({ scanId, skip, ...slot }: ScheduleSlot): SlotDecision {
  const decidedAt = slot.decidedAt.toISOString();
  if (scanId) return { outcome: 'triggered', decidedAt, scanId };
  return skip ? { outcome: 'skipped', decidedAt, skip: skip as Skip } : { outcome: 'withdrawn' };
}
