export type Timing = { hour: number; minute: number } & (
  | { frequency: 'daily' }
  | { frequency: 'weekly'; dayOfWeek: number }
  | { frequency: 'biweekly'; dayOfWeek: number; weekParity: number }
  | { frequency: 'monthly'; dayOfMonth: number }
);

// In UTC every day is as long as any other, so all but months are plain arithmetic.
const DAY_MS = 24 * 60 * 60 * 1000;
const WEEK_MS = 7 * DAY_MS;

/** Weeks are counted from here. Stored parities depend on it. */
const FIRST_SUNDAY = Date.UTC(1970, 0, 4);

/** 0 or 1. Unlike a week's number within its year, this alternates across New Year too. */
export const weekParityOf = (date: Date): number => Math.floor((date.getTime() - FIRST_SUNDAY) / WEEK_MS) % 2;

/** The first slot that is later than `after`. */
export function nextRun(timing: Timing, after: Date): Date {
  const { hour, minute } = timing;

  function everyDays(period: number, daysFromSunday: number): Date {
    const first = FIRST_SUNDAY + Date.UTC(1970, 0, 1 + daysFromSunday, hour, minute);
    const periodMs = period * DAY_MS;
    return new Date(first + (Math.floor((after.getTime() - first) / periodMs) + 1) * periodMs);
  }

  switch (timing.frequency) {
    case 'daily':
      return everyDays(1, 0);
    case 'weekly':
      return everyDays(7, timing.dayOfWeek);
    case 'biweekly':
      return everyDays(14, timing.dayOfWeek + 7 * timing.weekParity);
    case 'monthly': {
      const inMonths = (count: number) =>
        new Date(
          Date.UTC(after.getUTCFullYear(), after.getUTCMonth() + count, timing.dayOfMonth, hour, minute),
        );
      return inMonths(inMonths(0) > after ? 0 : 1);
    }
  }
}
