import { internal } from '@sortie/contracts';
import { operation, type Tx } from '../context.js';
import { balanceOf } from '../credits/ledger.js';
import type { License } from '../generated/client.js';
import { advanceQueue } from '../scans/queue.js';
import { findLicense, toLicense } from './license.js';

export const saveLicense = operation(
  internal.saveLicense,
  async ({ input: { accountId, changes } }, context) => {
    const license = await context.db.license.upsert({
      where: { accountId },
      create: { accountId, ...changes },
      update: changes,
    });
    await advanceQueue(context, accountId);
    return withBalance(context.db, license);
  },
);

export const getLicense = operation(internal.getLicense, async ({ input }, { db }) =>
  withBalance(db, await findLicense(db, input.accountId)),
);

const withBalance = async (tx: Tx, license: License) => ({
  license: toLicense(license),
  creditBalance: await balanceOf(tx, license.accountId),
});
