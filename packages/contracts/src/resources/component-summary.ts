import { z } from 'zod';
import { count, id, namedObject, severityCounts } from '../fields.js';
import { component } from './finding.js';

export const componentSummary = namedObject('ComponentSummary', {
  ...component.pick({ name: true, ecosystem: true }).shape,
  affectedVersions: z.array(z.string()).describe('Oldest first.'),
  findingsCount: severityCounts,
  knownExploitedCount: count.describe(
    "Those that are not yet fixed, and have a CVE in CISA's KEV catalogue.",
  ),
  targetIds: z.array(id),
  upgrade: z
    .object({
      version: z.string(),
      closes: count.describe(
        'Those whose tool names it as the fix, or an earlier one with the same installed and major version.',
      ),
    })
    .nullable()
    .describe('The reported fix that closes the most of those that are not yet fixed.'),
  withoutFix: count.describe('Those that are not yet fixed, and for which their tool names no fix.'),
});
export type ComponentSummary = z.infer<typeof componentSummary>;
