import { Queue, Worker } from 'bullmq';
import { HOUR, MINUTE } from './clock.js';
import { pruneIdempotencyKeys } from './database/idempotency.js';
import { pruneOutbox } from './events/outbox.js';
import { connectRedis } from './redis.js';
import { repeat } from './repeat.js';
import type { Runtime } from './runtime.js';

type Chores = Record<string, () => Promise<unknown>>;

const PREFIX = 'sortie';

/** Runs each chore, and the kit's own, once an hour on one of the service's replicas. */
export async function runHourlyChores(runtime: Runtime, serviceChores: Chores = {}): Promise<void> {
  const { name, log, shutdown } = runtime;
  const chores: Chores = {
    pruneOutbox: () => pruneOutbox(runtime),
    pruneIdempotencyKeys: () => pruneIdempotencyKeys(runtime),
    ...serviceChores,
  };

  const connection = await connectRedis(runtime, { maxRetriesPerRequest: null });
  const isConnected = () => connection.status === 'ready';
  const queue = new Queue(`${name}-chores`, { connection, prefix: PREFIX });
  const worker = new Worker(queue.name, async (job) => chores[job.name]?.(), {
    connection,
    prefix: PREFIX,
  });

  // The connection reports its own outages.
  const noteError = (error: Error) => log.debug({ err: error }, 'Chore queue error');
  queue.on('error', noteError);
  worker.on('error', noteError);
  worker.on('failed', (job, error) => log.warn({ err: error, chore: job?.name }, 'Chore failed'));
  shutdown.add('chores', () => Promise.all([worker.close(!isConnected()), queue.close()]), 3);

  // Scheduled again and again, because Redis may have been emptied.
  repeat(runtime, 'Chore scheduling', 10 * MINUTE, async () => {
    if (!isConnected()) return;
    const scheduled = new Set((await queue.getJobSchedulers()).map(({ key }) => key));
    for (const chore of Object.keys(chores).filter((candidate) => !scheduled.has(candidate))) {
      await queue.upsertJobScheduler(
        chore,
        { every: HOUR * 1000 },
        { opts: { removeOnComplete: true, removeOnFail: 20 } },
      );
    }
  });
}
