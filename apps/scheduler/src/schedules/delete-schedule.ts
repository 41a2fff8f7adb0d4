import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { deliverWithdrawal, withdraw } from '../firings/withdraw.js';
import { lockOwnSchedule } from './schedule.js';

export const deleteSchedule = operation(
  routes.schedules.delete,
  async ({ input: { id }, caller: { accountId } }, context) => {
    const withdrawal = await context.db.$transaction(async (tx) => {
      const schedule = await lockOwnSchedule(tx, accountId, id);
      await tx.schedule.delete({ where: { id } });
      return withdraw(tx, context, schedule);
    });

    if (withdrawal) await deliverWithdrawal(context, accountId, withdrawal);
    return { success: true as const };
  },
);
