import { notFound } from '@sortie/service-kit';
import type { Account, PrismaClient } from '../generated/client.js';

export async function findAccount(db: PrismaClient, id: string): Promise<Account> {
  const account = await db.account.findUnique({ where: { id } });
  if (!account) throw notFound('account', id);
  return account;
}

export const toAccount = ({ id, name, rateLimitPerMinute, createdAt }: Account) => ({
  id,
  name,
  rateLimitPerMinute,
  createdAt: createdAt.toISOString(),
});
