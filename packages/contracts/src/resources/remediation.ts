import { z } from 'zod';
import { count, id, namedObject, timestamp } from '../fields.js';

export const period = z.object({ start: timestamp, end: timestamp });

const timeToRemediate = namedObject('TimeToRemediate', {
  hours: z.number().describe('The mean from opening, or reopening, to `fixed`. 0 when nothing was fixed.'),
  trend: z.enum(['improving', 'stable', 'worsening']).describe('Against the period before.'),
  count: count.describe('How many fixes that is the mean of.'),
  previousHours: z.number().nullable().describe('Null when nothing was fixed in the period before.'),
});
export type TimeToRemediate = z.infer<typeof timeToRemediate>;

export const remediation = namedObject('Remediation', {
  targetId: id,
  domain: z.string(),
  period,
  summary: z.object({
    totalFindings: count.describe(
      'Those that were open at some time in the period, but for false positives.',
    ),
    resolved: count,
    open: count,
    accepted: count,
    resolutionRate: z.number().describe('100 × resolved ÷ totalFindings.'),
  }),
  mttr: z.object({
    overall: timeToRemediate,
    critical: timeToRemediate,
    high: timeToRemediate,
    medium: timeToRemediate,
    low: timeToRemediate,
  }),
  weekly: z
    .array(
      z.object({
        week: z.iso.date().describe('Its Monday, in UTC.'),
        opened: count,
        resolved: count,
        netChange: z.int(),
      }),
    )
    .describe('Oldest first.'),
});
export type Remediation = z.infer<typeof remediation>;
