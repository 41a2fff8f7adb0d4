import type { CreditQuote, ModelPreset } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { ServiceError } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { License } from '../generated/client.js';
import { balanceOf } from './ledger.js';

const PRICES: Record<ModelPreset, number> = { free: 0, low: 1, medium: 2, high: 4, ultra: 8 };

export async function quoteScan(
  tx: Tx,
  { accountId, plan }: License,
  { modelPreset, isRetest }: { modelPreset: ModelPreset; isRetest: boolean },
): Promise<CreditQuote> {
  const credits = plan === 'credits' ? PRICES[modelPreset] : 0;
  const finalCredits = isRetest ? Math.ceil(credits / 2) : credits;
  const before = await balanceOf(tx, accountId);
  return {
    credits,
    discount: finalCredits < credits ? credits - finalCredits : null,
    finalCredits,
    remaining: { before, after: before - finalCredits },
    canAfford: finalCredits <= before,
  };
}

export const refuseUnaffordable = ({ canAfford, finalCredits, remaining }: CreditQuote) =>
  canAfford
    ? undefined
    : new ServiceError(
        'insufficient_credits',
        `This scan costs ${counted(finalCredits, 'credit')}, and the balance is ${remaining.before}. Ask your operator for more, or choose a cheaper modelPreset.`,
      );
