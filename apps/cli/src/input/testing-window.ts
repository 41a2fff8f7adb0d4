import type { TargetRules } from '@sortie/contracts';
import { DAY_NAMES } from '@sortie/domain';
import { InvalidArgumentError } from 'commander';
import { findDay } from './values.js';

export type TestingWindow = NonNullable<TargetRules['testingWindows']>[number];

const WINDOW = /^(\D*?)\s*(\d\d?:\d\d)\s*-\s*(\d\d?:\d\d)(?:\s+(\S+))?$/;

/** `[DAYS] START-END [ZONE]`. The server checks the times and the zone. */
export function asTestingWindow(text: string): TestingWindow {
  const [, days, start, end, timeZone] = WINDOW.exec(text.trim().replaceAll('–', '-')) ?? [];
  if (!start || !end) {
    throw new InvalidArgumentError(
      'Use [DAYS] START-END [ZONE], such as "mon-fri 22:00-06:00 Europe/Berlin".',
    );
  }
  return { days: days ? days.split(',').flatMap(asDays) : undefined, start, end, timeZone };
}

/** In the form that `asTestingWindow` reads. */
export function formatTestingWindow({ days, start, end, timeZone = 'UTC' }: TestingWindow): string {
  const names = days?.map((day) => DAY_NAMES[day]?.slice(0, 3).toLowerCase()).join(',');
  return `${names ?? ''} ${start}-${end} ${timeZone}`.trim();
}

/** One day, or a range, which may run over the weekend. */
function asDays(text: string): number[] {
  const [from = '', ...to] = text.split('-');
  const first = asDay(from);
  const last = to.length > 0 ? asDay(to.join('-')) : first;
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, index) => (first + index) % 7);
}

function asDay(text: string): number {
  const day = findDay(text);
  if (day === undefined) throw new InvalidArgumentError('Name the days as in "mon-fri" or "sat,sun".');
  return day;
}
