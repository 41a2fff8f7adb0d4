import { z } from 'zod';
import { queryBoolean, queryList, severity, text } from '../fields.js';
import { presence, userStatus } from './finding.js';

/** A finding must pass every filter, and any one value of a list. */
export const findingFilters = z.object({
  severity: queryList(severity).optional(),
  userStatus: queryList(userStatus).optional(),
  status: queryList(userStatus).optional().describe('Another name for `userStatus`.'),
  presence: queryList(presence).optional(),
  overdue: queryBoolean.optional(),
  needsReview: queryBoolean.optional(),
  knownExploited: queryBoolean.optional().describe("Whether CISA's KEV catalogue lists one of its CVEs."),
  tool: queryList(text(200)).optional().describe('In any letter case.'),
  vulnerabilityId: queryList(text(200)).optional().describe('A CVE, a GHSA or another id.'),
  component: queryList(text(500))
    .optional()
    .describe("A package's whole name, in any letter case. A Maven group may be left out."),
  ecosystem: queryList(text(200)).optional().describe("A package's, in any letter case."),
  q: text(500)
    .optional()
    .describe("A finding's id, or words that its title, location, tool, rule, CWE, ids or package hold."),
  includeArchived: queryBoolean.default(false),
});
export type FindingFilters = z.infer<typeof findingFilters>;

export const findingSort = z
  .enum(['risk'])
  .optional()
  .describe('`risk` puts what is known to be exploited first, and then goes by EPSS score and by severity.');
export type FindingSort = z.infer<typeof findingSort>;
