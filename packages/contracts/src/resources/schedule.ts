import { z } from 'zod';
import { count, id, namedObject, timestamp } from '../fields.js';
import { modelPreset } from './scan.js';

/** For each account. The list has no pages, so this also bounds its reply. */
export const MAX_SCHEDULES = 1000;

/** The last day that every month has. */
export const MAX_DAY_OF_MONTH = 28;

export const frequency = z.enum(['daily', 'weekly', 'biweekly', 'monthly']);
export type Frequency = z.infer<typeof frequency>;

export const skip = z.object({ reason: z.string().describe('A stable code.'), message: z.string() });
export type Skip = z.infer<typeof skip>;

export const schedule = namedObject('Schedule', {
  id,
  targetId: id,
  target: z.object({ domain: z.string() }),
  frequency,
  hour: count.describe('In UTC.'),
  minute: count,
  dayOfWeek: count.nullable().describe('0 is Sunday. Null unless it is weekly or biweekly.'),
  dayOfMonth: count.nullable().describe('Null unless it is monthly.'),
  modelPreset,
  engine: z.string(),
  enabled: z.boolean(),
  nextRunAt: timestamp.describe('While it is disabled, when it would run if it were enabled now.'),
  lastRunAt: timestamp.nullable().describe('When it last created a scan.'),
  lastScanId: id.nullable(),
  lastSkip: skip
    .extend({ scheduledFor: timestamp })
    .nullable()
    .describe('Why its latest slot created no scan. Null again once one does.'),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Schedule = z.infer<typeof schedule>;
