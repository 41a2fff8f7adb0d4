import type { Schedule } from '@sortie/contracts';
import { asMinute, describeTiming } from '@sortie/domain';
import { withFlagNames } from '../api/flag-names.js';
import { inWords } from './phrases.js';
import { formatFields, formatTable } from './table.js';
import type { Style } from './terminal.js';

const nextRunOf = ({ enabled, nextRunAt }: Schedule): string => (enabled ? asMinute(nextRunAt) : 'disabled');

const COLUMNS: Record<string, (schedule: Schedule) => string> = {
  ID: ({ id }) => id,
  TARGET: ({ target }) => target.domain,
  RUNS: describeTiming,
  NEXT: nextRunOf,
  LAST: ({ lastSkip, lastRunAt }) => {
    if (lastSkip) return `skipped: ${inWords(lastSkip.reason)}`;
    return lastRunAt ? asMinute(lastRunAt) : 'never';
  },
};

export const formatSchedules = (schedules: readonly Schedule[], style: Style): string =>
  formatTable(schedules, COLUMNS, style);

export function formatSchedule(schedule: Schedule, style: Style): string {
  const { lastRunAt, lastSkip } = schedule;
  const fields = {
    Id: schedule.id,
    Target: schedule.target.domain,
    Runs: describeTiming(schedule),
    Preset: schedule.modelPreset,
    Engine: schedule.engine,
    'Next run': nextRunOf(schedule),
    'Last run': lastRunAt && asMinute(lastRunAt),
    'Last scan': schedule.lastScanId,
    Skipped: lastSkip && [asMinute(lastSkip.scheduledFor), withFlagNames(lastSkip.message)],
  };
  return formatFields(fields, style);
}
