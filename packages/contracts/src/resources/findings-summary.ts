import { z } from 'zod';
import { count, id, namedObject, severityCounts } from '../fields.js';

export const findingsSummary = namedObject('FindingsSummary', {
  open: severityCounts.describe('Those that are `open` or `in_progress`.'),
  overdue: count,
  needsReview: count.describe('Of any status.'),
  targets: z
    .array(z.object({ targetId: id, open: severityCounts, overdue: count }))
    .describe('The targets that have something open, worst first.'),
  history: z
    .array(z.object({ date: z.iso.date(), open: severityCounts }))
    .describe(
      'What was open at the end of each UTC day, oldest first. The last is now. A finding counts under its present severity on every day.',
    ),
});
export type FindingsSummary = z.infer<typeof findingsSummary>;
