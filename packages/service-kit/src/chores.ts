import { HOUR, MINUTE } from './clock.js';
import { pruneIdempotencyKeys } from './database/idempotency.js';
import { pruneOutbox } from './events/outbox.js';
import { replayParked } from './events/parked.js';
import { openQueue } from './queue.js';
import { repeat } from './repeat.js';
import type { Runtime } from './runtime.js';

type Chores = Record<string, () => Promise<unknown>>;

/** Runs each chore, and the kit's own, once an hour on one of the service's replicas. */
export async function runHourlyChores(runtime: Runtime, serviceChores: Chores = {}): Promise<void> {
  const chores: Chores = {
    pruneOutbox: () => pruneOutbox(runtime),
    pruneIdempotencyKeys: () => pruneIdempotencyKeys(runtime),
    replayParked: () => replayParked(runtime),
    ...serviceChores,
  };

  const { queue, worker, isConnected } = await openQueue(
    runtime,
    'chores',
    { concurrency: 1, drainSeconds: 3 },
    async (job) => chores[job.name]?.(),
  );
  worker.on('failed', (job, error) => runtime.log.warn({ err: error, chore: job?.name }, 'Chore failed'));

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
