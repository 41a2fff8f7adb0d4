import { routes } from '@sortie/contracts';
import { NEWEST_FIRST } from '@sortie/service-kit';
import { operation } from '../context.js';
import { toApiKey, WITH_MAKER } from './to-api-key.js';

export const listApiKeys = operation(routes.apiKeys.list, async ({ caller }, { db }) => {
  const keys = await db.apiKey.findMany({
    where: { accountId: caller.accountId, revokedAt: null },
    include: WITH_MAKER,
    orderBy: NEWEST_FIRST,
  });
  return { apiKeys: keys.map(toApiKey) };
});
