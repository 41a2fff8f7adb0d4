import { expect, it } from '@jest/globals';
import { asTestingWindow, formatTestingWindow } from './testing-window.js';

it.each([
  ['22:00-06:00', '22:00-06:00 UTC'],
  [' Mon-Wed 09:00 – 17:30 Europe/Berlin ', 'mon,tue,wed 09:00-17:30 Europe/Berlin'],
  ['friday-mon, wed 00:00-24:00', 'fri,sat,sun,mon,wed 00:00-24:00 UTC'],
])('reads %j, and what it shows for it', (typed, shown) => {
  expect(formatTestingWindow(asTestingWindow(typed))).toBe(shown);
  expect(formatTestingWindow(asTestingWindow(shown))).toBe(shown);
});

it('counts days from Sunday', () => {
  expect(asTestingWindow('sat-mon 01:00-02:00').days).toEqual([6, 0, 1]);
});

it.each([
  ['nights', 'START-END'],
  ['9-17', 'START-END'],
  ['t 09:00-17:00', 'Name the days'],
  ['mon-wed-fri 09:00-17:00', 'Name the days'],
])('refuses %j', (typed, advice) => {
  expect(() => asTestingWindow(typed)).toThrow(advice);
});
