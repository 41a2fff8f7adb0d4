import type { CreditEntry as CreditEntryView, ScanStatus } from '@sortie/contracts';
import { newId } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { CreditEntry, Scan } from '../generated/client.js';

// A trigger adds each entry to the balance at commit, so the balance's lock comes after every other, and a refund
// may be written whatever is locked. Whatever lowers a balance holds the licence's lock, and checks it first.

/** Does not include this transaction's own entries, which are added at commit. */
export async function balanceOf(tx: Tx, accountId: string): Promise<number> {
  return (await tx.creditBalance.findUnique({ where: { accountId } }))?.balance ?? 0;
}

export const addEntry = (tx: Tx, entry: Omit<CreditEntry, 'id'>): Promise<CreditEntry> =>
  tx.creditEntry.create({ data: { id: newId(), ...entry } });

/** `now` is after the check of the balance, so that the ledger lists a charge after the refunds that paid for it. */
export async function charge(tx: Tx, { id: scanId, accountId, creditsCharged }: Scan, now: Date) {
  if (creditsCharged > 0)
    await addEntry(tx, { accountId, scanId, reason: 'charge', amount: -creditsCharged, createdAt: now });
}

/** Refunds a locked scan, if its new status earns a refund that it has not had yet. Returns the amount. */
export async function refundIfDue(tx: Tx, scan: Scan, status: ScanStatus, now: Date): Promise<number> {
  const isDue =
    status === 'failed' || status === 'preflight_failed' || (status === 'cancelled' && !scan.startedAt);
  const amount = isDue ? scan.creditsCharged - scan.creditsRefunded : 0;
  if (amount > 0)
    await addEntry(tx, {
      accountId: scan.accountId,
      scanId: scan.id,
      reason: 'refund',
      amount,
      createdAt: now,
    });
  return amount;
}

export const toCreditEntry = ({ accountId, createdAt, ...entry }: CreditEntry): CreditEntryView => ({
  ...entry,
  createdAt: createdAt.toISOString(),
});
