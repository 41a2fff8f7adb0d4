import { internal, MAX_CREDITS, routes } from '@sortie/contracts';
import { idempotently, invalid, NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { withLicense } from '../licenses/license.js';
import { addEntry, balanceOf, toCreditEntry } from './ledger.js';

export const addCredits = operation(internal.addCredits, ({ input, idempotencyKey: key }, context) => {
  const { accountId, amount } = input;
  const { clock } = context;
  return withLicense(context, accountId, (tx) =>
    idempotently(
      tx,
      { operation: internal.addCredits, accountId, key, input, now: clock.now() },
      async () => {
        const before = await balanceOf(tx, accountId);
        const balance = before + amount;
        if (balance < 0) throw invalid('amount', `The balance is ${before}, and cannot go below zero`);
        if (amount > 0 && balance > MAX_CREDITS)
          throw invalid('amount', `The balance is ${before}, and cannot go above ${MAX_CREDITS}`);

        const reason = amount > 0 ? 'grant' : 'correction';
        const entry = await addEntry(tx, { accountId, scanId: null, reason, amount, createdAt: clock.now() });
        return { balance, entry: toCreditEntry(entry) };
      },
    ),
  );
});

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
