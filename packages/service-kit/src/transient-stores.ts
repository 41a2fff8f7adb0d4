import { healthOf, SERVICE_NAMES, type ServiceName, subjectOf } from '@sortie/contracts';
import { type Bus, connectBus } from './bus/bus.js';
import { files } from './bus/files.js';
import { payloads } from './bus/payload.js';
import type { WireRequest } from './bus/request.js';
import { STREAM_NAMES } from './events/streams.js';
import { connectRedis, type Redis, REDIS_PREFIX } from './redis.js';
import type { Runtime } from './runtime.js';

const ANSWER_MS = 3000;

/** NATS and Redis as a restore sees them: whatever Sortie keeps there, the services make again from PostgreSQL. */
export async function openTransientStores(
  options: Pick<Runtime, 'redisUrl' | 'log' | 'shutdown'> & { natsUrl: string },
) {
  const bus = await connectBus(options.natsUrl, 'restore', options.log);
  options.shutdown.add('NATS', bus.close);
  const redis = await connectRedis({ ...options, dependencies: new Map() }, { enableOfflineQueue: false });

  return {
    runningServices: () => findRunningServices(bus),
    /** Leaves alone whatever else the two servers hold. */
    async reset(): Promise<void> {
      await deleteStreams(bus);
      await deleteKeys(redis);
    },
  };
}

async function findRunningServices(bus: Bus): Promise<ServiceName[]> {
  const deadline = Date.now() + ANSWER_MS;
  const question = JSON.stringify({ input: {}, caller: { kind: 'service' }, deadline } satisfies WireRequest);
  // Any reply counts, since a service whose database is gone refuses, and is running all the same.
  const isRunning = (name: ServiceName) =>
    bus.nats.request(subjectOf(healthOf(name)), question, { timeout: ANSWER_MS }).then(
      () => true,
      () => false,
    );
  const answers = await Promise.all(SERVICE_NAMES.map(isRunning));
  return SERVICE_NAMES.filter((_, index) => answers[index]);
}

/** A stream's consumers go with it. */
async function deleteStreams({ nats }: Bus): Promise<void> {
  const own: string[] = [...Object.values(STREAM_NAMES), files.streamName, payloads.streamName];
  const { streams } = await nats.jetstreamManager({ checkAPI: false });
  const present: string[] = [];
  for await (const name of streams.names()) if (own.includes(name)) present.push(name);
  for (const name of present) await streams.delete(name);
}

async function deleteKeys(redis: Redis): Promise<void> {
  const batches: AsyncIterable<string[]> = redis.scanStream({ match: `${REDIS_PREFIX}:*`, count: 1000 });
  for await (const keys of batches) if (keys.length > 0) await redis.unlink(keys);
}
