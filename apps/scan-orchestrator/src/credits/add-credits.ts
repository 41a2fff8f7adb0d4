import { internal, MAX_CREDITS } from '@sortie/contracts';
import { idempotently, invalid } from '@sortie/service-kit';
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
