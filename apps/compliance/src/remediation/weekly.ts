import type { Remediation } from '@sortie/contracts';
import { asDay } from '@sortie/domain';
import { addDays, type Period } from '../dates.js';

const DAYS_PER_WEEK = 7;

/** Every week that the period touches, empty ones too. Its first and last count only what falls within the period. */
export function weeklyFigures(
  openings: readonly Date[],
  fixes: readonly Date[],
  { start, end }: Period,
): Remediation['weekly'] {
  const countByWeek = (times: readonly Date[]) => {
    const counts = new Map<number, number>();
    for (const time of times.filter((candidate) => candidate >= start)) {
      const monday = mondayOf(time).getTime();
      counts.set(monday, (counts.get(monday) ?? 0) + 1);
    }
    return (monday: Date) => counts.get(monday.getTime()) ?? 0;
  };
  const [openedIn, resolvedIn] = [countByWeek(openings), countByWeek(fixes)];

  const weeks: Remediation['weekly'] = [];
  for (let monday = mondayOf(start); monday <= end; monday = addDays(monday, DAYS_PER_WEEK)) {
    const [opened, resolved] = [openedIn(monday), resolvedIn(monday)];
    weeks.push({ week: asDay(monday.toISOString()), opened, resolved, netChange: opened - resolved });
  }
  return weeks;
}

function mondayOf(time: Date): Date {
  const daysSinceMonday = (time.getUTCDay() + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
  return new Date(Date.UTC(time.getUTCFullYear(), time.getUTCMonth(), time.getUTCDate() - daysSinceMonday));
}
