import { Redis, type RedisOptions } from 'ioredis';
import { unavailable } from './errors.js';
import type { Runtime } from './runtime.js';
import { withDeadline } from './timing.js';
import { cannotConnect } from './unreachable.js';

export type { Redis };

/** Every key of Sortie's begins with this and a colon, so that a restore can tell them from others. */
export const REDIS_PREFIX = 'sortie';

const CONNECT_SECONDS = 5;

/** Connects once, or refuses to start. After that it reconnects by itself, for ever. */
export async function connectRedis(
  { redisUrl, log, shutdown, dependencies }: Pick<Runtime, 'redisUrl' | 'log' | 'shutdown' | 'dependencies'>,
  options: Pick<RedisOptions, 'enableOfflineQueue' | 'maxRetriesPerRequest' | 'commandTimeout'>,
): Promise<Redis> {
  const redis = new Redis(redisUrl, { ...options, lazyConnect: true });
  shutdown.add('Redis', () => redis.disconnect());
  // While it reconnects, the client may hold a command for ever.
  dependencies.set('redis', () =>
    redis.status === 'ready' ? redis.ping() : Promise.reject(unavailable('Redis')),
  );

  let failure: unknown;
  redis.on('ready', () => (failure = undefined));
  redis.on('error', (error) => {
    if (failure === undefined) log.warn({ err: error }, 'Redis is unavailable');
    failure = error;
  });

  try {
    // The client's own timeout covers only the TCP handshake.
    await withDeadline(redis.connect(), CONNECT_SECONDS, () => new Error('no answer'));
  } catch (error) {
    throw cannotConnect('Redis', 'SVC_REDIS_URL', redisUrl, failure ?? error);
  }
  return redis;
}
