import { LRUCache } from 'lru-cache';
import type { Account, ApiKey, PrismaClient, Session } from '../generated/client.js';

/** Under the second within which a revocation holds on every gateway, so no broadcast is needed. */
const TTL_MS = 750;

export type KeyWithAccount = ApiKey & { account: Account };

/** Finds no key that is revoked, and no session of one. */
export interface KeyCache {
  find(tokenHash: string): Promise<KeyWithAccount | null>;
  findSession(secretsHash: string): Promise<(Session & { apiKey: KeyWithAccount }) | null>;
  forgetAll(): void;
}

export function createKeyCache(db: PrismaClient): KeyCache {
  const keys = cached(async (tokenHash) =>
    db.apiKey.findUnique({ where: { tokenHash, revokedAt: null }, include: { account: true } }),
  );
  const sessions = cached(async (secretsHash) =>
    db.session.findUnique({
      where: { secretsHash, apiKey: { revokedAt: null } },
      include: { apiKey: { include: { account: true } } },
    }),
  );

  return {
    find: keys.find,
    findSession: sessions.find,
    forgetAll() {
      keys.clear();
      sessions.clear();
    },
  };
}

function cached<Row>(read: (hash: string) => Promise<Row>) {
  // It holds promises, so that an entry ages from before its read, and a burst shares one query.
  const cache = new LRUCache<string, Promise<Row>>({ max: 10_000, ttl: TTL_MS });
  return {
    find: (hash: string) => {
      let row = cache.get(hash);
      if (!row) cache.set(hash, (row = read(hash)));
      return row;
    },
    clear: () => cache.clear(),
  };
}
