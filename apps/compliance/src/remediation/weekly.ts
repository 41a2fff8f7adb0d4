import type { Remediation } from '@sortie/contracts';
import { asDay, groupBy } from '@sortie/domain';
import { addDays, type Period } from '../dates.js';

const DAYS_PER_WEEK = 7;

/** Every week that the period touches, empty ones too. Its first and last count only what falls within the period. */
export function weeklyFigures(openings: Date[], fixes: Date[], { start, end }: Period) {
  const byWeek = (times: Date[]) =>
    groupBy(
      times.filter((time) => time >= start),
      (time) => mondayOf(time).getTime(),
    );
  const [openedIn, resolvedIn] = [byWeek(openings), byWeek(fixes)];

  const weeks: Remediation['weekly'] = [];
  for (let monday = mondayOf(start); monday <= end; monday = addDays(monday, DAYS_PER_WEEK)) {
    const opened = openedIn.get(monday.getTime())?.length ?? 0;
    const resolved = resolvedIn.get(monday.getTime())?.length ?? 0;
    weeks.push({ week: asDay(monday.toISOString()), opened, resolved, netChange: opened - resolved });
  }
  return weeks;
}

function mondayOf(time: Date): Date {
  const daysSinceMonday = (time.getUTCDay() + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
  return new Date(Date.UTC(time.getUTCFullYear(), time.getUTCMonth(), time.getUTCDate() - daysSinceMonday));
}
