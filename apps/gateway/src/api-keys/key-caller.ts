import type { KeyCaller } from '@sortie/contracts';
import type { ApiKey, PrismaClient } from '../generated/client.js';
import type { KeyWithAccount } from './key-cache.js';

export const toKeyCaller = ({ accountId, id, name, scopes, expiresAt }: ApiKey): KeyCaller => ({
  kind: 'key',
  accountId,
  keyId: id,
  keyName: name,
  scopes,
  keyExpiresAt: expiresAt?.toISOString(),
});

/** Keys are never deleted, so a caller's is always there. */
export const keyOf = (db: PrismaClient, { keyId }: KeyCaller): Promise<KeyWithAccount> =>
  db.apiKey.findUniqueOrThrow({ where: { id: keyId }, include: { account: true } });
