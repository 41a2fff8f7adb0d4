import type { Principal } from '@sortie/contracts';
import type { ApiKey, PrismaClient } from '../generated/client.js';
import type { KeyWithAccount } from './key-cache.js';

export const toKeyCaller = ({ accountId, id, name, scopes, expiresAt }: ApiKey): Principal => ({
  kind: 'principal',
  accountId,
  actor: { type: 'api_key', id, name },
  scopes,
  expiresAt: expiresAt?.toISOString(),
});

/** Keys are never deleted, so a caller's is always there. */
export const keyOf = (db: PrismaClient, { actor }: Principal): Promise<KeyWithAccount> =>
  db.apiKey.findUniqueOrThrow({ where: { id: actor.id }, include: { account: true } });
