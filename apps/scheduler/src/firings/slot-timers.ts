import type { TimedWork, Timer } from '@sortie/service-kit';
import { sql } from 'kysely';
import { type Context, kysely } from '../context.js';
import { fireSchedule } from './fire-schedule.js';

/** An account's slots wait on one lock, so many at once would hold up every other account's. Later sweeps find the rest. */
const MAX_PER_ACCOUNT = 20;

/** A timer's key is its schedule's id. */
export const slotTimers = (context: Context): TimedWork => ({
  name: 'slots',
  // Few enough to leave connections for requests.
  concurrency: 4,
  // A firing that is cut short is taken up again, so it is not worth a long wait.
  drainSeconds: 5,
  findDue: (by) => findDue(context, by),
  fire: (scheduleId) => fireSchedule(context, scheduleId),
});

function findDue({ db }: Context, by: Date): Promise<Timer[]> {
  const firings = kysely(db)
    .selectFrom('firings')
    .select(['accountId', 'scheduleId as key', 'scheduledFor as at']);
  const schedules = kysely(db)
    .selectFrom('schedules')
    .select(['accountId', 'id as key', 'nextRunAt as at'])
    .where('enabled', 'is', true)
    .where('nextRunAt', '<=', by);
  const rank = sql<bigint>`row_number() OVER (PARTITION BY account_id ORDER BY at, key)`.as('rank');
  const ranked = kysely(db).selectFrom(firings.unionAll(schedules).as('due')).select(['key', 'at', rank]);
  return kysely(db)
    .selectFrom(ranked.as('ranked'))
    .select(['key', 'at'])
    .where('rank', '<=', BigInt(MAX_PER_ACCOUNT))
    .orderBy('rank')
    .execute();
}
