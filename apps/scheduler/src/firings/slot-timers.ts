import type { TimedWork, Timer } from '@sortie/service-kit';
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

const findDue = ({ db }: Context, by: Date): Promise<Timer[]> =>
  kysely(db)
    .with('due', (query) =>
      query
        .selectFrom('firings')
        .select(['accountId', 'scheduleId as key', 'scheduledFor as at'])
        .unionAll(
          query
            .selectFrom('schedules')
            .select(['accountId', 'id as key', 'nextRunAt as at'])
            .where('enabled', 'is', true)
            .where('nextRunAt', '<=', by),
        ),
    )
    .with('ranked', (query) =>
      query.selectFrom('due').select((eb) => [
        'key',
        'at',
        eb.fn
          .agg<number>('row_number')
          .over((over) => over.partitionBy('accountId').orderBy('at').orderBy('key'))
          .as('rank'),
      ]),
    )
    .selectFrom('ranked')
    .select(['key', 'at'])
    .where('rank', '<=', MAX_PER_ACCOUNT)
    .orderBy('rank')
    .execute();
