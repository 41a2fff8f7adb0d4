import { HOUR, MINUTE } from './clock.js';
import { pruneIdempotencyKeys } from './database/idempotency.js';
import { pruneOutbox } from './events/outbox.js';
import { replayParked } from './events/parked.js';
import { openQueue } from './queue.js';
import { repeat } from './repeat.js';
import type { Runtime } from './runtime.js';

type Jobs = Record<string, () => Promise<unknown>>;

/** Redis holds the schedules under this name, so another would leave them behind. */
const QUEUE = 'chores';

/** Runs each job, and the kit's own, once an hour on one of the service's replicas. */
export async function runMaintenance(runtime: Runtime, serviceJobs: Jobs = {}): Promise<void> {
  const jobs: Jobs = {
    pruneOutbox: () => pruneOutbox(runtime),
    pruneIdempotencyKeys: () => pruneIdempotencyKeys(runtime),
    replayParked: () => replayParked(runtime),
    ...serviceJobs,
  };

  const { queue, worker, isConnected } = await openQueue(
    runtime,
    QUEUE,
    { concurrency: 1, drainSeconds: 3 },
    async (job) => jobs[job.name]?.(),
  );
  worker.on('failed', (job, error) =>
    runtime.log.warn({ err: error, job: job?.name }, 'A maintenance job failed'),
  );

  // Scheduled again and again, because Redis may have been emptied.
  repeat(runtime, 'Scheduling maintenance', 10 * MINUTE, async () => {
    if (!isConnected()) return;
    const scheduled = new Set((await queue.getJobSchedulers()).map(({ key }) => key));
    // An earlier release may have had other jobs, or other names for them.
    for (const name of scheduled) if (!(name in jobs)) await queue.removeJobScheduler(name);
    for (const name of Object.keys(jobs).filter((candidate) => !scheduled.has(candidate))) {
      await queue.upsertJobScheduler(
        name,
        { every: HOUR * 1000 },
        { opts: { removeOnComplete: true, removeOnFail: 20 } },
      );
    }
  });
}
