import { type Processor, Queue, Worker } from 'bullmq';
import { connectRedis, REDIS_PREFIX } from './redis.js';
import type { Runtime } from './runtime.js';

interface QueueOptions {
  concurrency: number;
  /** How long a shutdown waits for the jobs in progress. */
  drainSeconds: number;
}

/** One of a service's BullMQ queues, with this replica's worker for it. */
export async function openQueue<Result>(
  runtime: Runtime,
  purpose: string,
  { concurrency, drainSeconds }: QueueOptions,
  work: Processor<unknown, Result>,
) {
  const { name, log, shutdown, metrics } = runtime;
  const connection = await connectRedis(runtime, { maxRetriesPerRequest: null });
  const isConnected = () => connection.status === 'ready';
  const queue = new Queue(`${name}-${purpose}`, { connection, prefix: REDIS_PREFIX });
  const worker = new Worker<unknown, Result>(queue.name, work, {
    connection,
    prefix: REDIS_PREFIX,
    concurrency,
  });

  metrics.gauge('queue_jobs', 'Jobs that Redis holds, by queue and state.', ['queue', 'state'], async () => {
    const counts = isConnected() ? await queue.getJobCounts('waiting', 'delayed', 'active') : {};
    return Object.entries(counts).map(([state, value]) => ({ queue: purpose, state, value }));
  });

  // The connection reports its own outages.
  const noteError = (error: Error) => log.debug({ err: error, queue: purpose }, 'Queue error');
  queue.on('error', noteError);
  worker.on('error', noteError);
  shutdown.add(purpose, () => Promise.all([worker.close(!isConnected()), queue.close()]), drainSeconds);
  return { queue, worker, isConnected };
}
