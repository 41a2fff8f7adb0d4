import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nextRun } from './next-run.js';
import { changeTiming, toTiming, upcomingSlot } from './timing.js';

const DAY_MS = 86_400_000;
const at = (date) => new Date(`${date}Z`);

const daily = { frequency: 'daily', hour: 2, minute: 30 };
const weekly = (dayOfWeek) => ({ ...daily, frequency: 'weekly', dayOfWeek });
const biweekly = (dayOfWeek, since) => toTiming({ ...daily, frequency: 'biweekly', dayOfWeek }, at(since));
const monthly = (dayOfMonth) => ({ ...daily, frequency: 'monthly', dayOfMonth });

test.each([
  ['a date before', daily, '2027-03-10T02:29:59.999', '2027-03-10'],
  ['the very date', daily, '2027-03-10T02:30', '2027-03-11'],
  ["a month's end", daily, '2027-04-30T12:00', '2027-05-01'],
  ["a year's end", daily, '2027-12-31T23:59', '2028-01-01'],
  ['a leap day', daily, '2028-02-28T03:00', '2028-02-29'],
  ['a century without one', daily, '2100-02-28T03:00', '2100-03-01'],
  ['the same weekday, in time', weekly(3), '2027-03-10T01:00', '2027-03-10'],
  ['the same weekday, too late', weekly(3), '2027-03-10T03:00', '2027-03-17'],
  ['a Sunday in the next year', weekly(0), '2027-12-27T00:00', '2028-01-02'],
  ['a week with a leap day', weekly(5), '2028-02-25T03:00', '2028-03-03'],
  ['the 28th, from the 31st', monthly(28), '2027-01-31T00:00', '2027-02-28'],
  ['the 28th, from a leap day', monthly(28), '2028-02-29T00:00', '2028-03-28'],
  ['the 1st, in the next year', monthly(1), '2027-12-01T02:30', '2028-01-01'],
])('%s', (_, timing, after, day) => {
  expect(nextRun(timing, at(after))).toEqual(at(`${day}T02:30`));
});

test('a biweekly schedule begins on its first day, and stays 14 days apart through a year of 53 weeks', () => {
  for (const [since, first] of [
    ['2026-01-01T00:00', '2026-01-05T02:30'],
    ['2026-01-05T02:30', '2026-01-12T02:30'],
  ]) {
    const timing = biweekly(1, since);
    let run = at(since);
    for (let count = 0; count < 30; count++) {
      run = nextRun(timing, run);
      expect(run - at(first)).toBe(count * 14 * DAY_MS);
    }
  }
});

test.each([
  ['the time', { hour: 1 }, '2027-03-15T01:30'],
  ['nothing', { frequency: 'biweekly', dayOfWeek: 1, dayOfMonth: null }, '2027-03-15T02:30'],
  ['the day', { dayOfWeek: 2 }, '2027-03-09T02:30'],
])('an edit of %s keeps the fortnight only if it leaves the day alone', (_, changes, expected) => {
  const now = at('2027-03-04T00:00');
  const timing = changeTiming(biweekly(1, '2027-03-01T00:00'), changes, now);
  expect(nextRun(timing, now)).toEqual(at(expected));
});

test('a clock that is behind does not bring back a slot that was taken', () => {
  const schedule = { ...daily, lastSlotAt: at('2027-03-10T02:30') };
  expect(upcomingSlot(schedule, at('2027-03-10T02:29'))).toEqual(at('2027-03-11T02:30'));
});

/** Walks the calendar a day at a time from `since`, taking every other match if the schedule is biweekly. */
function search({ frequency, hour, minute, dayOfWeek, dayOfMonth }, since, after) {
  const date = new Date(since);
  date.setUTCHours(hour, minute, 0, 0);
  for (let matches = 0; ; date.setUTCDate(date.getUTCDate() + 1)) {
    const isItsDay =
      frequency === 'daily' ||
      (frequency === 'monthly' ? date.getUTCDate() === dayOfMonth : date.getUTCDay() === dayOfWeek);
    if (!isItsDay || date <= since) continue;
    const isItsWeek = frequency !== 'biweekly' || matches++ % 2 === 0;
    if (isItsWeek && date > after) return date;
  }
}

test('the next run is the one that a search of the calendar finds', () => {
  const anyFields = fc.record({
    frequency: fc.constantFrom('daily', 'weekly', 'biweekly', 'monthly'),
    hour: fc.nat(23),
    minute: fc.nat(59),
    dayOfWeek: fc.nat(6),
    dayOfMonth: fc.integer({ min: 1, max: 28 }),
  });
  const anyStart = fc.date({ min: at('2020-01-01T00:00'), max: at('2110-01-01T00:00'), noInvalidDate: true });

  fc.assert(
    fc.property(anyFields, anyStart, fc.nat(400 * 24 * 60), (fields, since, minutesLater) => {
      const timing = toTiming(fields, since);
      const after = new Date(since.getTime() + minutesLater * 60_000);
      const run = search(fields, since, after);

      // At both edges of the slot too, which chance would never hit.
      expect([after, new Date(run - 1), run].map((date) => nextRun(timing, date))).toEqual([
        run,
        run,
        search(fields, since, run),
      ]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
