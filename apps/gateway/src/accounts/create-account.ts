import { internal, routes } from '@sortie/contracts';
import { ask, newId, newToken } from '@sortie/service-kit';
import { operation } from '../context.js';
import { toAccount } from './account.js';

export const createAccount = operation(routes.admin.createAccount, async ({ input }, { db, bus, clock }) => {
  const id = newId();
  const createdAt = clock.now();

  // The licence goes first. After a crash between the two, one without an account is harmless.
  const entitlement = await ask(bus, internal.saveLicense, { accountId: id, changes: input.license ?? {} });

  const { token, ...stored } = newToken('apiKey');
  const account = await db.account.create({
    data: {
      id,
      name: input.name,
      rateLimitPerMinute: input.rateLimitPerMinute,
      createdAt,
      apiKeys: { create: { id: newId(), name: 'First key', scopes: ['manage'], createdAt, ...stored } },
    },
  });
  return { account: { ...toAccount(account), ...entitlement }, apiKey: token };
});
