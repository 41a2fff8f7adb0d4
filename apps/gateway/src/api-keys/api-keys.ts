import { type ApiKey, type InputOf, type Principal, routes } from '@sortie/contracts';
import {
  earliest,
  invalid,
  isoOrNull,
  lockAccount,
  NEWEST_FIRST,
  newId,
  newToken,
} from '@sortie/service-kit';
import { findAccount } from '../accounts/accounts.js';
import { type Context, operation } from '../context.js';
import type { ApiKey as ApiKeyRow } from '../generated/client.js';
import { unauthorized } from '../pipeline/authenticate.js';

const WITH_CREATOR = { createdBy: { select: { id: true, name: true, revokedAt: true } } } as const;

// Only `manage` may call this, and it includes every scope, so no key can outrank its creator.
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
  creator?: Principal,
) {
  const createdAt = clock.now();
  const { name, owner, expiresAt } = input;
  if (expiresAt && new Date(expiresAt) <= createdAt) throw invalid('expiresAt', 'Use a time in the future');

  const { token, ...stored } = newToken('apiKey');
  const createdById = creator?.actor.id;
  const key = await db.$transaction(async (tx) => {
    // The cache may not know yet that the creator is revoked, and its revocation would then have missed this key.
    await lockAccount(tx, accountId);
    if (createdById && !(await tx.apiKey.count({ where: { id: createdById, revokedAt: null } })))
      throw unauthorized('This API key has been revoked.');

    return tx.apiKey.create({
      data: {
        id: newId(),
        accountId,
        name,
        owner,
        expiresAt: earliest(expiresAt, creator?.expiresAt),
        createdById,
        scopes: [...new Set(input.scopes)],
        createdAt,
        ...stored,
      },
      include: WITH_CREATOR,
    });
  });
  return { apiKey: toApiKey(key), token };
}

export const listApiKeys = operation(routes.apiKeys.list, async ({ caller }, { db }) => {
  const keys = await db.apiKey.findMany({
    where: { accountId: caller.accountId, revokedAt: null },
    include: WITH_CREATOR,
    orderBy: NEWEST_FIRST,
  });
  return { apiKeys: keys.map(toApiKey) };
});

const toApiKey = (
  key: ApiKeyRow & { createdBy: Pick<ApiKeyRow, 'id' | 'name' | 'revokedAt'> | null },
): ApiKey => ({
  id: key.id,
  name: key.name,
  tokenPrefix: key.tokenPrefix,
  scopes: key.scopes,
  owner: key.owner,
  expiresAt: isoOrNull(key.expiresAt),
  createdBy: key.createdBy && { ...key.createdBy, revokedAt: isoOrNull(key.createdBy.revokedAt) },
  createdAt: key.createdAt.toISOString(),
});
