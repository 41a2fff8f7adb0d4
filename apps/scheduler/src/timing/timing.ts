import { type Frequency, MAX_DAY_OF_MONTH } from '@sortie/contracts';
import { invalid } from '@sortie/service-kit';
import { nextRun, type Timing, weekParityOf } from './next-run.js';

/** A timing as a request or a row holds it. */
export interface TimingFields {
  frequency: Frequency;
  hour: number;
  minute: number;
  dayOfWeek?: number | null;
  dayOfMonth?: number | null;
  weekParity?: number | null;
}

/**
 * Takes the fields that the frequency uses, and refuses a missing one. A biweekly timing that has no fortnight yet
 * begins with its first day after `now`.
 */
export function toTiming(fields: TimingFields, now: Date): Timing {
  const { frequency, hour, minute, dayOfWeek = null, dayOfMonth = null } = fields;
  if (frequency === 'daily') return { frequency, hour, minute };

  if (frequency === 'monthly') {
    if (dayOfMonth === null)
      throw invalid('dayOfMonth', `A monthly schedule needs it, from 1 to ${MAX_DAY_OF_MONTH}`);
    return { frequency, hour, minute, dayOfMonth };
  }

  if (dayOfWeek === null)
    throw invalid('dayOfWeek', `A ${frequency} schedule needs it, from 0 for Sunday to 6 for Saturday`);
  const weekly: Timing = { frequency: 'weekly', hour, minute, dayOfWeek };
  if (frequency === 'weekly') return weekly;
  return { ...weekly, frequency, weekParity: fields.weekParity ?? weekParityOf(nextRun(weekly, now)) };
}

/** The timing after an edit, which keeps the fortnight unless it moves the day. */
export function changeTiming(current: TimingFields, changes: Partial<TimingFields>, now: Date): Timing {
  const {
    frequency = current.frequency,
    hour = current.hour,
    minute = current.minute,
    dayOfWeek = current.dayOfWeek,
    dayOfMonth = current.dayOfMonth,
  } = changes;
  const weekParity = dayOfWeek === current.dayOfWeek ? current.weekParity : null;
  return toTiming({ frequency, hour, minute, dayOfWeek, dayOfMonth, weekParity }, now);
}

/** Clears what an earlier frequency used. */
export const toColumns = (timing: Timing): Required<TimingFields> => ({
  dayOfWeek: null,
  dayOfMonth: null,
  weekParity: null,
  ...timing,
});

/** The first slot after `now`. A replica whose clock is behind must not offer one that another has taken. */
export const upcomingSlot = (schedule: TimingFields & { lastSlotAt: Date | null }, now: Date): Date =>
  nextRun(
    toTiming(schedule, now),
    schedule.lastSlotAt && schedule.lastSlotAt > now ? schedule.lastSlotAt : now,
  );
