import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nextOpenPeriods, testingWindowAt } from './testing-windows.js';
import { isTimeZone } from './time-zone.js';

const closes = (moment) => ({ isOpen: true, closesAt: new Date(moment) });
const opens = (moment) => ({ isOpen: false, opensAt: new Date(moment) });
const berlin = (start, end, days) => [{ days, start, end, timeZone: 'Europe/Berlin' }];
const FRIDAY_NIGHT = [{ days: [5], start: '22:00', end: '06:00' }];

// 1 January 2027 is a Friday. Berlin's clocks change on 28 March and 31 October.
test.each([
  ['no windows', undefined, '2027-01-01T12:00Z', { isOpen: true }],
  ['an empty list', [], '2027-01-01T12:00Z', { isOpen: true }],
  ['whole days', [{ start: '00:00', end: '00:00' }], '2027-01-01T12:00Z', { isOpen: true }],
  ['just before the start', FRIDAY_NIGHT, '2027-01-01T21:59:59.999Z', opens('2027-01-01T22:00Z')],
  ['the start', FRIDAY_NIGHT, '2027-01-01T22:00Z', closes('2027-01-02T06:00Z')],
  ['past midnight', FRIDAY_NIGHT, '2027-01-02T05:00Z', closes('2027-01-02T06:00Z')],
  ['the end', FRIDAY_NIGHT, '2027-01-02T06:00Z', opens('2027-01-08T22:00Z')],
  [
    'touching windows',
    [...FRIDAY_NIGHT, ...berlin('07:00', '09:00')],
    '2027-01-01T23:00Z',
    closes('2027-01-02T08:00Z'),
  ],
  ['a short night', berlin('22:00', '06:00'), '2027-03-27T21:00Z', closes('2027-03-28T04:00Z')],
  ['a start that is skipped', berlin('02:30', '04:00'), '2027-03-28T00:00Z', opens('2027-03-28T01:00Z')],
  [
    'a window that is skipped',
    berlin('02:00', '03:00', [0]),
    '2027-03-21T02:00Z',
    opens('2027-04-04T00:00Z'),
  ],
  ['an hour that repeats', berlin('02:00', '02:30'), '2027-10-31T00:45Z', opens('2027-10-31T01:00Z')],
])('%s', (_, windows, now, expected) => {
  expect(testingWindowAt(windows, new Date(now))).toEqual(expected);
});

test('time zones are IANA names, and not offsets or abbreviations', () => {
  const names = ['UTC', 'europe/berlin', 'Etc/GMT+5', 'Japan', 'BST', '+02:00', 'Mars/Olympus', ''];
  expect(names.filter(isTimeZone)).toEqual(names.slice(0, 4));
});

const STEP = 15 * 60_000;
const ZONES = ['UTC', 'Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu'];
const CLOCK_CHANGES = ['2027-03-28', '2027-04-04', '2027-09-05', '2027-10-03', '2027-10-31'].map(Date.parse);
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const shown = { weekday: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };
const clocks = new Map(
  ZONES.map((timeZone) => [timeZone, new Intl.DateTimeFormat('en-GB', { timeZone, ...shown })]),
);

function isOpenByTheClock({ days, start, end, timeZone }, moment) {
  const [weekday, time] = clocks.get(timeZone).format(moment).split(/,? /);
  const startsOn = (daysAgo) => !days || days.includes((WEEKDAYS.indexOf(weekday) + 7 - daysAgo) % 7);
  if (start < end) return startsOn(0) && start <= time && time < end;
  return (startsOn(0) && start <= time) || (startsOn(1) && time < end);
}

const aTime = fc.nat(95).map((steps) => new Date(steps * STEP).toISOString().slice(11, 16));
const aWindow = fc.record({
  days: fc.option(fc.uniqueArray(fc.nat(6), { minLength: 1 }), { nil: undefined }),
  start: aTime,
  end: aTime,
  timeZone: fc.constantFrom(...ZONES),
});
const aMoment = fc
  .tuple(fc.constantFrom(...CLOCK_CHANGES), fc.integer({ min: -100, max: 30 }))
  .map(([change, steps]) => change + steps * STEP);

test('windows agree with reading the clock every quarter of an hour', () => {
  fc.assert(
    fc.property(fc.array(aWindow, { minLength: 1, maxLength: 3 }), aMoment, (windows, now) => {
      const isOpenAt = (moment) => windows.some((window) => isOpenByTheClock(window, moment));
      const isOpen = isOpenAt(now);
      const ahead = Array.from({ length: 21 * 96 }, (_, steps) => now + steps * STEP);
      const change = ahead.find((moment) => isOpenAt(moment) !== isOpen);
      expect(testingWindowAt(windows, new Date(now + 1))).toEqual(
        change ? (isOpen ? closes : opens)(change) : { isOpen: true },
      );

      let eighthOpenStepEnds = now;
      for (let open = 0; open < 8; eighthOpenStepEnds += STEP) open += Number(isOpenAt(eighthOpenStepEnds));
      expect(nextOpenPeriods(windows, new Date(now), 2 * 3600).at(-1).end).toBe(eighthOpenStepEnds);
    }),
    { seed: 4, numRuns: 300 },
  );
});
