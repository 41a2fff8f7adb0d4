import { presence, userStatus } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import { choicesOption, type FlagsOf, option } from './options.js';
import { asId, asNames } from './values.js';

export type FilterFlags = FlagsOf<ReturnType<typeof filterOptions>>;

/** A scan's findings have no lifecycle of their own to filter by. */
const NOT_FOR_A_SCAN = [
  'target',
  'presence',
  'overdue',
  'needsReview',
  'search',
  'includeArchived',
  'tool',
  'vulnerabilityId',
  'component',
  'ecosystem',
  'knownExploited',
];

export const filterOptions = () => [
  option('-t, --target <target>', "one target's findings, by its id, URL or name"),
  option('--scan <id>', "one scan's findings", asId).conflicts(NOT_FOR_A_SCAN),
  choicesOption('--severity <list>', 'only these severities', SEVERITIES),
  choicesOption('--status <list>', 'only these statuses', userStatus.options),
  choicesOption('--presence <list>', 'only what the scans show to be so', presence.options),
  option('--overdue', 'only those past their due date'),
  option('--needs-review', 'only those worse than when dismissed, or matched to a result by order alone'),
  option('--known-exploited', "only those with a CVE in CISA's KEV catalogue"),
  option('--tool <list>', "only these tools' findings", asNames),
  option('--vulnerability-id <list>', 'only those with one of these CVEs, GHSAs or other ids', asNames),
  option('--component <list>', 'only those in these packages, by their whole names', asNames),
  option('--ecosystem <list>', 'only those in packages of these kinds, such as npm or deb', asNames),
  option('-q, --search <words>', 'words in the title, location, tool, rule, CWE, ids or package'),
  option('--include-archived', 'archived ones too'),
];

export function toFilters({ status, search, ...flags }: FilterFlags) {
  const { severity, presence, overdue, needsReview, includeArchived } = flags;
  const { tool, vulnerabilityId, component, ecosystem, knownExploited } = flags;
  return {
    ...{ severity, userStatus: status, presence, overdue, needsReview, q: search, includeArchived },
    ...{ tool, vulnerabilityId, component, ecosystem, knownExploited },
  };
}
