import { internal, routes } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findAccount, toAccount } from './account.js';

export const updateAccount = operation(routes.admin.updateAccount, async ({ input }, { db, bus, keys }) => {
  const { id, name, rateLimitPerMinute } = input;
  await findAccount(db, id);

  const entitlement = await ask(bus, internal.saveLicense, { accountId: id, changes: input.license ?? {} });
  const account = await db.account.update({ where: { id }, data: { name, rateLimitPerMinute } });
  keys.forgetAll();
  return { account: { ...toAccount(account), ...entitlement } };
});
