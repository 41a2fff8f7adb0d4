import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { balanceOf } from '../credits/ledger.js';
import { countRunners } from '../runners/runner.js';
import { HOLDS_SLOT } from '../scans/scan-status.js';
import { findLicense, toLicense } from './license.js';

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
