import { routes } from '@sortie/contracts';
import { NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { balanceOf, toCreditEntry } from './ledger.js';

export const listCredits = operation(routes.account.credits, ({ input, caller: { accountId } }, { db }) =>
  db.$transaction(
    async (tx) => {
      const where = { accountId };
      const entries = await tx.creditEntry.findMany({ where, orderBy: NEWEST_FIRST, ...rowsOfPage(input) });
      return {
        balance: await balanceOf(tx, accountId),
        entries: entries.map(toCreditEntry),
        ...pageSummary(input, await tx.creditEntry.count({ where })),
      };
    },
    // One snapshot, so that the balance is the sum of the ledger that it is shown with.
    { isolationLevel: 'RepeatableRead' },
  ),
);
