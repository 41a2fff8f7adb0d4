import { internal, routes } from '@sortie/contracts';
import { operation, type Tx } from '../context.js';
import { balanceOf } from '../credits/ledger.js';
import type { License } from '../generated/client.js';
import { countRunners } from '../runners/runner.js';
import { advanceQueue } from '../scans/queue.js';
import { HOLDS_SLOT } from '../scans/scan-status.js';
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

export const getQuota = operation(routes.account.quota, async ({ caller: { accountId } }, { db }) => {
  const [license, creditBalance, targets, runners, concurrentJobs, queuedScans] = await Promise.all([
    findLicense(db, accountId),
    balanceOf(db, accountId),
    db.target.count({ where: { accountId } }),
    countRunners(db, accountId),
    db.scan.count({ where: { accountId, ...HOLDS_SLOT } }),
    db.scan.count({ where: { accountId, status: 'queued' } }),
  ]);
  return {
    license: toLicense(license),
    creditBalance,
    usage: { targets, runners, concurrentJobs, queuedScans },
  };
});
