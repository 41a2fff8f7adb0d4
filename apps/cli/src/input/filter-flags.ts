import { type Presence, presence, type UserStatus, userStatus } from '@sortie/contracts';
import { SEVERITIES, type Severity } from '@sortie/domain';
import { Option } from 'commander';
import { asId, choicesOption } from './values.js';

export interface FilterFlags {
  target?: string;
  scan?: string;
  severity?: Severity[];
  status?: UserStatus[];
  presence?: Presence[];
  overdue?: true;
  needsReview?: true;
  search?: string;
  includeArchived?: true;
}

/** A scan's findings have no lifecycle of their own to filter by. */
const NOT_FOR_A_SCAN = ['target', 'presence', 'overdue', 'needsReview', 'search', 'includeArchived'];

export const filterOptions = (): Option[] => [
  new Option('-t, --target <target>', "one target's findings, by its id or URL"),
  new Option('--scan <id>', "one scan's findings").argParser(asId).conflicts(NOT_FOR_A_SCAN),
  choicesOption('--severity <list>', 'only these severities', SEVERITIES),
  choicesOption('--status <list>', 'only these statuses', userStatus.options),
  choicesOption('--presence <list>', 'only what the scans show to be so', presence.options),
  new Option('--overdue', 'only those past their due date'),
  new Option('--needs-review', 'only dismissed ones that have got worse'),
  new Option('-q, --search <words>', 'words in the title, location, tool, rule or CWE'),
  new Option('--include-archived', 'archived ones too'),
];

export const toFilters = ({
  severity,
  status,
  presence,
  overdue,
  needsReview,
  search,
  includeArchived,
}: FilterFlags) => ({
  severity,
  userStatus: status,
  presence,
  overdue,
  needsReview,
  q: search,
  includeArchived,
});
