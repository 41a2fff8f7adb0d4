import { type Presence, presence, type UserStatus, userStatus } from '@sortie/contracts';
import { isId, SEVERITIES, type Severity, toStorable } from '@sortie/domain';
import type { UrlChanges } from '../ui/use-url-state';

/** The filters that take a name, and the longest that the API takes. */
const NAME_LENGTHS = { vulnerabilityId: 200, component: 500, ecosystem: 200, tool: 200 };
export type NameFilter = keyof typeof NAME_LENGTHS;

/** An empty name is no filter. */
export interface Filters extends Record<NameFilter, string> {
  q: string;
  targetId: string | undefined;
  severity: Severity[];
  /** Empty for every status. */
  status: UserStatus[];
  presence: Presence[];
  overdue: boolean;
  needsReview: boolean;
  knownExploited: boolean;
  includeArchived: boolean;
}

const MAX_SEARCH_LENGTH = 500;
const OPEN_STATUSES = 'open,in_progress';

/** Whatever a URL holds, it gives filters that the API takes. */
export function readFilters(query: URLSearchParams): Filters {
  const among = <Value extends string>(values: readonly Value[], typed: string | null): Value[] =>
    values.filter((value) => typed?.split(',').includes(value));
  // To the API, a comma would start another name.
  const nameIn = (filter: NameFilter) =>
    toStorable(query.get(filter)?.split(',')[0] ?? '', NAME_LENGTHS[filter]).trim();
  const targetId = query.get('targetId') ?? '';
  return {
    q: toStorable(query.get('q') ?? '', MAX_SEARCH_LENGTH),
    targetId: isId(targetId) ? targetId : undefined,
    vulnerabilityId: nameIn('vulnerabilityId'),
    component: nameIn('component'),
    ecosystem: nameIn('ecosystem'),
    tool: nameIn('tool'),
    severity: among(SEVERITIES, query.get('severity')),
    status: among(userStatus.options, query.get('status') ?? OPEN_STATUSES),
    presence: among(presence.options, query.get('presence')),
    overdue: query.get('overdue') === 'true',
    needsReview: query.get('needsReview') === 'true',
    knownExploited: query.get('knownExploited') === 'true',
    includeArchived: query.get('includeArchived') === 'true',
  };
}

export function toUrlChanges({ severity, status, presence, ...rest }: Filters): UrlChanges {
  const statuses = status.join() || 'all';
  return {
    ...rest,
    severity: severity.join(),
    status: statuses !== OPEN_STATUSES && statuses,
    presence: presence.join(),
    page: undefined,
  };
}

export const NO_FILTERS = readFilters(new URLSearchParams());

export const isFiltered = (filters: Filters): boolean => Object.values(toUrlChanges(filters)).some(Boolean);

const countClosedOnly = ({ needsReview, includeArchived, presence }: Filters): number =>
  [needsReview, includeArchived, presence.includes('verified_fixed')].filter(Boolean).length;

/** Some filters mostly concern closed findings, which the usual statuses would hide. */
export function changedFilters(before: Filters, changes: Partial<Filters>): Filters {
  const after = { ...before, ...changes };
  return countClosedOnly(after) > countClosedOnly(before) ? { ...after, status: [] } : after;
}

/** Every finding with that id, on any target. One that is dismissed or archived may still be there. */
export const pathOfVulnerability = (vulnerabilityId: string): string =>
  `/findings?${new URLSearchParams({ vulnerabilityId, status: 'all', includeArchived: 'true' }).toString()}`;

export function toRequest(filters: Filters) {
  const q = filters.q.trim();
  // Somebody who pastes an id wants that finding, whatever has become of it.
  if (isId(q)) return { q, targetId: filters.targetId, includeArchived: true };

  const unlessEmpty = <Value>(values: Value[]) => (values.length > 0 ? values : undefined);
  return {
    q: q || undefined,
    targetId: filters.targetId,
    vulnerabilityId: filters.vulnerabilityId || undefined,
    component: filters.component || undefined,
    ecosystem: filters.ecosystem || undefined,
    tool: filters.tool || undefined,
    severity: unlessEmpty(filters.severity),
    userStatus: unlessEmpty(filters.status),
    presence: unlessEmpty(filters.presence),
    overdue: filters.overdue || undefined,
    needsReview: filters.needsReview || undefined,
    knownExploited: filters.knownExploited || undefined,
    includeArchived: filters.includeArchived,
  };
}
export type FindingsRequest = ReturnType<typeof toRequest>;
