import { addSeconds, earliest, NEWEST_FIRST } from '@sortie/service-kit';
import type { ApiKey } from '../generated/client.js';

/** No session or link outlives its key. */
export const endWithin = (key: ApiKey, start: Date, seconds: number): Date =>
  earliest(addSeconds(start, seconds), key.expiresAt);

/**
 * The query for the oldest of a key's sessions or links, which must go for one more to fit. Refusing the new one
 * would lock out someone who had merely closed many private windows.
 */
export const crowdedOut = (key: ApiKey, limit: number) => ({
  where: { apiKeyId: key.id },
  orderBy: NEWEST_FIRST,
  skip: limit - 1,
  select: { id: true as const },
});
