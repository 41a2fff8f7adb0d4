import { expect, it } from '@jest/globals';
import { timeAllowed } from './time-allowed.js';

const NOW = new Date('2030-01-07T05:30:00Z');
const testingWindows = [{ start: '22:00', end: '06:00' }];
const until = (time) => ({ by: 'Ada', expiresAt: `2030-01-07T${time}:00.000Z` });

it.each([
  [{ maxMinutes: 20, testingWindows, authorization: until('07:00') }, 20, /20-minute time limit/],
  [
    { maxMinutes: 60, testingWindows, authorization: until('07:00') },
    30,
    /window closed at 2030-01-07T06:00/,
  ],
  [{ maxMinutes: 60, testingWindows, authorization: until('05:40') }, 10, /authorization .* expired/],
])('takes the nearest limit of %j', (rules, minutes, reason) => {
  expect(timeAllowed(rules, NOW)).toEqual({ minutes, reason: expect.stringMatching(reason) });
});
