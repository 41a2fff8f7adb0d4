import { expect, test } from '@jest/globals';
import { Command } from 'commander';
import { scheduleOptions, toScheduleChanges } from './schedule-flags.js';

function read(line) {
  const command = new Command().exitOverride().configureOutput({ outputError: () => undefined });
  for (const option of scheduleOptions()) command.addOption(option);
  return toScheduleChanges(command.parse(line.split(' '), { from: 'user' }).opts());
}

test.each([
  ['--daily --at 0:00', { frequency: 'daily', hour: 0, minute: 0 }],
  ['--weekly Sunday', { frequency: 'weekly', dayOfWeek: 0 }],
  ['--biweekly 6 --at 23:59Z', { frequency: 'biweekly', dayOfWeek: 6, hour: 23, minute: 59 }],
  ['--monthly 1st', { frequency: 'monthly', dayOfMonth: 1 }],
])('reads %s', (line, changes) => expect(read(line)).toEqual(changes));

test.each([
  ['--at 24:00', 'from 00:00 to 23:59'],
  ['--at 2:30pm', 'from 00:00 to 23:59'],
  ['--weekly t', 'Name a day of the week'],
  ['--monthly 31', 'from 1 to 28'],
  ['--daily --weekly sun', 'cannot be used with'],
])('refuses %s', (line, advice) => expect(() => read(line)).toThrow(advice));
