import { frequency, MAX_DAY_OF_MONTH, modelPreset } from '@sortie/contracts';
import { InvalidArgumentError } from 'commander';
import { choiceOption, type FlagsOf, option } from './options.js';
import { findDay } from './values.js';

export type ScheduleFlags = FlagsOf<ReturnType<typeof scheduleOptions>>;

/** A frequency takes its day as its value, so that neither can be given without the other. */
export const scheduleOptions = () => [
  ...[
    option('--daily', 'every day'),
    option('--weekly <day>', 'every week on this day, such as mon', asDayOfWeek),
    option('--biweekly <day>', 'every other week on this day', asDayOfWeek),
    option('--monthly <day>', `every month on this day, from 1 to ${MAX_DAY_OF_MONTH}`, asDayOfMonth),
  ].map((each) => each.conflicts(frequency.options.filter((name) => name !== each.name()))),
  option('--at <HH:MM>', 'the time of day, in UTC', asTimeOfDay),
  choiceOption('--preset <preset>', 'how far to look, medium at first', modelPreset.options),
  option('--engine <name>', 'an engine that `sortie engines` lists'),
];

export const toScheduleChanges = (flags: ScheduleFlags) => ({
  frequency: frequency.options.find((name) => flags[name] !== undefined),
  dayOfWeek: flags.weekly ?? flags.biweekly,
  dayOfMonth: flags.monthly,
  ...flags.at,
  modelPreset: flags.preset,
  engine: flags.engine,
});

/** A number counts from 0 for Sunday, as in the API and cron. */
function asDayOfWeek(text: string): number {
  const day = /^[0-6]$/.test(text) ? Number(text) : findDay(text);
  if (day === undefined) throw new InvalidArgumentError('Name a day of the week, such as mon.');
  return day;
}

function asDayOfMonth(text: string): number {
  const day = Number(/^(\d\d?)(?:st|nd|rd|th)?$/i.exec(text.trim())?.[1]);
  if (day >= 1 && day <= MAX_DAY_OF_MONTH) return day;
  throw new InvalidArgumentError(`Use a day from 1 to ${MAX_DAY_OF_MONTH}, which every month has.`);
}

function asTimeOfDay(text: string) {
  const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)\s*(?:UTC|Z)?$/i.exec(text.trim()) ?? [];
  if (!hour) throw new InvalidArgumentError('Use a time in UTC from 00:00 to 23:59, such as 02:30.');
  return { hour: Number(hour), minute: Number(minute) };
}
