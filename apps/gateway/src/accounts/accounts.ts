import { internal, routes } from '@sortie/contracts';
import {
  ask,
  NEWEST_FIRST,
  newId,
  newToken,
  notFound,
  pageSummary,
  request,
  rowsOfPage,
} from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Account, PrismaClient } from '../generated/client.js';

export async function findAccount(db: PrismaClient, id: string): Promise<Account> {
  const account = await db.account.findUnique({ where: { id } });
  if (!account) throw notFound('account', id);
  return account;
}

const toAccount = ({ id, name, rateLimitPerMinute, createdAt }: Account) => ({
  id,
  name,
  rateLimitPerMinute,
  createdAt: createdAt.toISOString(),
});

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

export const updateAccount = operation(
  routes.admin.updateAccount,
  async ({ input }, { db, bus, credentials }) => {
    const { id, name, rateLimitPerMinute } = input;
    await findAccount(db, id);

    const entitlement = await ask(bus, internal.saveLicense, { accountId: id, changes: input.license ?? {} });
    const account = await db.account.update({ where: { id }, data: { name, rateLimitPerMinute } });
    credentials.forgetAll();
    return { account: { ...toAccount(account), ...entitlement } };
  },
);

export const addCredits = operation(
  routes.admin.addCredits,
  async ({ input, idempotencyKey }, { db, bus }) => {
    const account = await findAccount(db, input.id);
    return request(bus, internal.addCredits, {
      input: { accountId: account.id, amount: input.amount },
      caller: { kind: 'service' },
      idempotencyKey,
    });
  },
);
