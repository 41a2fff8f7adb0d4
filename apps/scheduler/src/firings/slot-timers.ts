import type { TimedWork, Timer } from '@sortie/service-kit';
import type { Context } from '../context.js';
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

const findDue = ({ db }: Context, by: Date): Promise<Timer[]> => db.$queryRaw<Timer[]>`
  SELECT key, at FROM (
    SELECT *, row_number() OVER (PARTITION BY account_id ORDER BY at, key) AS rank FROM (
      SELECT account_id, schedule_id AS key, scheduled_for AS at FROM firings
      UNION ALL
      SELECT account_id, id, next_run_at FROM schedules WHERE enabled AND next_run_at <= ${by}
    ) AS due
  ) AS ranked
  WHERE rank <= ${MAX_PER_ACCOUNT} ORDER BY rank`;
