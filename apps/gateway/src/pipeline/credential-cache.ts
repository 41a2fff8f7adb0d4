import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../generated/client.js';

/** Under the second within which a revocation holds on every gateway, so no broadcast is needed. */
export const CREDENTIAL_TTL_MS = 750;

export type CredentialCache = ReturnType<typeof createCredentialCache>;

/** What every request reads. It finds no key that is revoked, and no session of one. */
export function createCredentialCache(db: PrismaClient) {
  const caches: { clear(): void }[] = [];

  function cached<Row>(read: (key: string) => Promise<Row>) {
    // It holds promises, so that an entry ages from before its read, and a burst shares one query.
    const cache = new LRUCache<string, Promise<Row>>({
      max: 10_000,
      ttl: CREDENTIAL_TTL_MS,
      memoMethod: async (key) => read(key),
    });
    caches.push(cache);
    return (key: string) => cache.memo(key);
  }

  return {
    account: cached((id) => db.account.findUniqueOrThrow({ where: { id } })),
    key: cached((tokenHash) => db.apiKey.findUnique({ where: { tokenHash, revokedAt: null } })),
    session: cached((secretsHash) =>
      db.session.findUnique({
        where: { secretsHash, apiKey: { revokedAt: null } },
        include: { apiKey: true },
      }),
    ),
    forgetAll: () => caches.forEach((cache) => cache.clear()),
  };
}
