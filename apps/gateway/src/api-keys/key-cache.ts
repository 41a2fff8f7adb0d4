import { LRUCache } from 'lru-cache';
import type { ApiKey, PrismaClient } from '../generated/client.js';

/** Under the second within which a revocation holds on every gateway, so no broadcast is needed. */
const TTL_MS = 750;

export type ActiveKey = ApiKey & { account: { rateLimitPerMinute: number } };

export interface KeyCache {
  find(tokenHash: string): Promise<ActiveKey | null>;
  forgetAll(): void;
}

export function createKeyCache(db: PrismaClient): KeyCache {
  // It holds promises, so that an entry ages from before its read, and a burst shares one query.
  const cache = new LRUCache<string, Promise<ActiveKey | null>>({ max: 10_000, ttl: TTL_MS });

  const read = async (tokenHash: string) => {
    const key = await db.apiKey.findUnique({
      where: { tokenHash },
      include: { account: { select: { rateLimitPerMinute: true } } },
    });
    return key?.revokedAt === null ? key : null;
  };

  return {
    find(tokenHash) {
      let key = cache.get(tokenHash);
      if (!key) cache.set(tokenHash, (key = read(tokenHash)));
      return key;
    },
    forgetAll: () => cache.clear(),
  };
}
