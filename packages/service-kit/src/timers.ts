import { addSeconds } from './clock.js';
import { secondsSince } from './monitoring/metrics.js';
import { openQueue } from './queue.js';
import { isOutage } from './refusal.js';
import { repeat } from './repeat.js';
import type { Runtime } from './runtime.js';
import { withDeadline } from './timing.js';

export interface Timer {
  /** An id, and never a secret: it is all that Redis holds. */
  key: string;
  at: Date;
}

export interface TimedWork {
  /** The queue's name within the service. */
  name: string;
  concurrency: number;
  /** How long a shutdown waits for the work in progress. */
  drainSeconds: number;
  /** What PostgreSQL says is due by then. */
  findDue: (by: Date) => Promise<Timer[]>;
  /**
   * May be called early, twice, or on two replicas at once, so it must settle in SQL whether to act. After a throw, a
   * later sweep calls it again. It returns when the key is next due, if that should not wait for a sweep.
   */
  fire: (key: string) => Promise<Date | undefined>;
}

/** Job ids stop a timer from being set twice. They change this often, since a dead replica's job holds its id for a minute. */
const ID_LIFETIME_MS = 10_000;
/** While the work is stuck on something, each sweep would otherwise add the same keys again. */
const MAX_BACKLOG = 1000;
const REDIS_TIMEOUT_SECONDS = 3;

/**
 * Runs work at the times that PostgreSQL gives. BullMQ holds only the timers up to the next sweep, so an emptied
 * Redis loses nothing. Returns a function that sweeps now, to call after committing work that is due soon.
 */
export async function runTimers(runtime: Runtime, work: TimedWork): Promise<() => void> {
  const { clock, log, metrics, sweepSeconds } = runtime;
  // From PostgreSQL, so that it also rises while Redis is away.
  metrics.gauge(
    'queue_lag_seconds',
    'How long the oldest work that is due has waited.',
    ['queue'],
    async () => {
      const now = clock.now();
      const lags = (await work.findDue(now)).map(({ at }) => secondsSince(at, now));
      return [{ queue: work.name, value: lags.reduce((a, b) => Math.max(a, b), 0) }];
    },
  );

  async function fire({ name: key }: { name: string }) {
    try {
      return await work.fire(key);
    } catch (error) {
      log[isOutage(error) ? 'debug' : 'error']({ err: error, queue: work.name, key }, 'Timed work failed');
      return undefined;
    }
  }
  const { queue, worker, isConnected } = await openQueue<Date | undefined>(runtime, work.name, work, fire);

  const nextSweep = () => addSeconds(clock.now(), sweepSeconds);
  async function set(timers: Timer[]): Promise<void> {
    if (timers.length === 0 || !isConnected()) return;
    const idPeriod = Math.floor(Date.now() / ID_LIFETIME_MS);
    const jobs = timers.map(({ key, at }) => ({
      name: key,
      data: null,
      opts: {
        jobId: `${key}_${at.getTime()}_${idPeriod}`,
        delay: Math.max(0, at.getTime() - clock.now().getTime()),
        removeOnComplete: true,
        removeOnFail: true,
      },
    }));
    const add = async () => (await queue.getWaitingCount()) < MAX_BACKLOG && queue.addBulk(jobs);
    await withDeadline(add(), REDIS_TIMEOUT_SECONDS, () => new Error('Redis did not answer'));
  }

  // After the job is removed, since the next may have the same id. If this fails, the next sweep sets the timer.
  worker.on('completed', ({ name: key }, at) => {
    if (at && at <= nextSweep()) set([{ key, at }]).catch(() => undefined);
  });

  return repeat(runtime, `The sweep for ${work.name}`, sweepSeconds, async () =>
    set(await work.findDue(nextSweep())),
  ).notify;
}
