import { type InputOf, type Principal, routes } from '@sortie/contracts';
import { earliest, invalid, newId, newToken } from '@sortie/service-kit';
import { findAccount } from '../accounts/account.js';
import { type Context, operation } from '../context.js';
import { toApiKey, WITH_MAKER } from './to-api-key.js';

// Only `manage` may call this, and it includes every scope, so no key can outrank its maker.
export const createApiKey = operation(routes.apiKeys.create, ({ input, caller }, context) =>
  issueKey(context, caller.accountId, input, caller),
);

export const createApiKeyAsAdmin = operation(routes.admin.createApiKey, async ({ input }, context) => {
  const account = await findAccount(context.db, input.id);
  return issueKey(context, account.id, input);
});

async function issueKey(
  { db, clock }: Context,
  accountId: string,
  input: InputOf<typeof routes.apiKeys.create>,
  maker?: Principal,
) {
  const createdAt = clock.now();
  const { name, owner, expiresAt } = input;
  if (expiresAt && new Date(expiresAt) <= createdAt) throw invalid('expiresAt', 'Use a time in the future');

  const { token, ...stored } = newToken('apiKey');
  const key = await db.apiKey.create({
    data: {
      id: newId(),
      accountId,
      name,
      owner,
      expiresAt: earliest(expiresAt, maker?.expiresAt),
      createdById: maker?.actor.id,
      scopes: [...new Set(input.scopes)],
      createdAt,
      ...stored,
    },
    include: WITH_MAKER,
  });
  return { apiKey: toApiKey(key), token };
}
