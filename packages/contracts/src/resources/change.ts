import { z } from 'zod';
import { count, id, namedObject } from '../fields.js';
import { headline, locations, matchedOn, userStatus } from './finding.js';

export const notRetestedReason = z.enum([
  'scan_incomplete',
  'login_lost',
  'app_not_seen',
  'seen_since',
  'found_as_another',
  'other_login',
  'not_covered',
  'missing_from_file',
  'fixed_in_file',
]);
export type NotRetestedReason = z.infer<typeof notRetestedReason>;

export const changedFinding = namedObject('ChangedFinding', {
  id: id.nullable().describe("The target's finding. Null for one that only a preview has."),
  scanFindingId: id.nullable().describe('Null where this scan did not report it.'),
  ...headline.shape,
  affectedUrl: z.string(),
  cweId: z.string().nullable(),
  locations,
  matchedOn,
  engine: z.string().describe('The engine that last saw it, or `import` where only files have.'),
  userStatus: userStatus.describe('As it is now.'),
  needsReview: z
    .boolean()
    .describe('Here it is worse than when it was dismissed, or only its order matched it to a result.'),
  verdict: z.enum(['fixed', 'still_present', 'inconclusive']).nullable().describe('Set in a retest.'),
  reason: z
    .object({ code: notRetestedReason, message: z.string() })
    .nullable()
    .describe('Why it counts as not retested.'),
});
export type ChangedFinding = z.infer<typeof changedFinding>;

const forEachChange = <Value extends z.ZodType>(value: Value) => ({
  new: value,
  regressed: value,
  stillPresent: value,
  verifiedFixed: value,
  notRetested: value,
});

export const scanChanges = z
  .object({ scanId: id, counts: z.object(forEachChange(count)), ...forEachChange(z.array(changedFinding)) })
  .meta({ id: 'ScanChanges', description: 'Each list has the worst first.' });
export type ScanChanges = z.infer<typeof scanChanges>;
