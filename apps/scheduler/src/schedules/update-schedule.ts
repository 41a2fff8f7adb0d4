import { isDeepStrictEqual } from 'node:util';
import { type InputOf, internal, routes } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import { deliverWithdrawal, withdraw } from '../firings/withdraw.js';
import type { Schedule } from '../generated/client.js';
import { changeTiming, toColumns, toTiming, upcomingSlot } from '../timing/timing.js';
import { findSchedule, lockOwnSchedule, toSchedule, WITH_TARGET } from './schedule.js';

const route = routes.schedules.update;
type Changes = InputOf<typeof route>;

export const updateSchedule = operation(route, async ({ input, caller: { accountId } }, context) => {
  const { db, clock } = context;
  const { id, modelPreset, engine, enabled } = input;

  // Before the transaction, since it may wait for another service.
  await checkChanges(context, await findSchedule(db, accountId, id), input);

  const { schedule, withdrawal } = await db.$transaction(async (tx) => {
    const current = await lockOwnSchedule(tx, accountId, id);
    const now = clock.now();
    return {
      schedule: await tx.schedule.update({
        where: { id },
        data: { modelPreset, engine, enabled, ...reschedule(current, input, now), updatedAt: now },
        include: WITH_TARGET,
      }),
      withdrawal: current.enabled && enabled === false ? await withdraw(tx, context, current) : undefined,
    };
  });

  context.sweepNow();
  if (withdrawal) await deliverWithdrawal(context, accountId, withdrawal);
  return { schedule: toSchedule(schedule, clock.now()) };
});

/** Only what really changes is checked, so that sending back the present values is never refused. */
async function checkChanges({ bus }: Context, current: Schedule, changes: Changes): Promise<void> {
  const { accountId, targetId } = current;
  const isEnabling = changes.enabled === true && !current.enabled;
  const engine = changes.engine === current.engine ? undefined : changes.engine;
  if (isEnabling || engine)
    await ask(bus, internal.checkSchedule, { accountId, targetId, engine, isEnabling });
}

/** An enabled schedule whose timing stays as it is keeps its next slot, which may be due already. */
function reschedule(current: Schedule, changes: Changes, now: Date) {
  const timing = changeTiming(current, changes, now);
  if (current.enabled && isDeepStrictEqual(timing, toTiming(current, now))) return {};
  return {
    ...toColumns(timing),
    nextRunAt: upcomingSlot({ ...timing, lastSlotAt: current.lastSlotAt }, now),
  };
}
