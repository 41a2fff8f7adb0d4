import { routes } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation } from '../context.js';

export const revokeApiKey = operation(
  routes.apiKeys.revoke,
  async ({ input, caller }, { db, clock, credentials }) => {
    const { count } = await db.apiKey.updateMany({
      where: { id: input.id, accountId: caller.accountId, revokedAt: null },
      data: { revokedAt: clock.now() },
    });
    if (count === 0) throw notFound('API key', input.id);

    credentials.forgetAll();
    return { message: 'The API key is revoked.' };
  },
);
