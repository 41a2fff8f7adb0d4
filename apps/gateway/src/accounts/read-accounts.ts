import { internal, routes } from '@sortie/contracts';
import { ask, NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findAccount, toAccount } from './account.js';

export const getAccount = operation(routes.admin.getAccount, async ({ input }, { db, bus }) => {
  const account = await findAccount(db, input.id);
  const entitlement = await ask(bus, internal.getLicense, { accountId: account.id });
  return { account: { ...toAccount(account), ...entitlement } };
});

export const listAccounts = operation(routes.admin.listAccounts, async ({ input }, { db }) => {
  const [accounts, total] = await Promise.all([
    db.account.findMany({ orderBy: NEWEST_FIRST, ...rowsOfPage(input) }),
    db.account.count(),
  ]);
  return { accounts: accounts.map(toAccount), ...pageSummary(input, total) };
});
