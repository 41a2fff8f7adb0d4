import { formatFields, formatTable, type Style } from '@sortie/cli';
import type { Account } from '@sortie/contracts';
import { asMinute } from '@sortie/domain';

type Listed = Omit<Account, 'license' | 'creditBalance'>;

const COLUMNS: Record<string, (account: Listed) => string> = {
  ID: ({ id }) => id,
  NAME: ({ name }) => name,
  'RATE LIMIT': ({ rateLimitPerMinute }) => String(rateLimitPerMinute),
  CREATED: ({ createdAt }) => asMinute(createdAt),
};

export const formatAccounts = (accounts: readonly Listed[], style: Style): string =>
  formatTable(accounts, COLUMNS, style);

export function formatAccount({ license, ...account }: Account, style: Style): string {
  const fields = {
    Id: account.id,
    Name: account.name,
    Plan: license.plan,
    State: license.licenseState,
    Credits: account.creditBalance,
    Targets: `up to ${license.targetLimit}`,
    Runners: `up to ${license.runnerLimit}`,
    'Concurrent jobs': `up to ${license.concurrentJobLimit}`,
    Visibility: license.allowedTargetVisibilities.join(', ') || 'none',
    Scheduling: license.scheduling ? 'yes' : 'no',
    'Rate limit': `${account.rateLimitPerMinute} requests a minute, for each key`,
    Created: asMinute(account.createdAt),
  };
  return formatFields(fields, style);
}
