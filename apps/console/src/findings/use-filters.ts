import type { TargetDetail } from '@sortie/contracts';
import { useUrlState } from '../ui/use-url-state';
import { type Filters, readFilters, toRequest, toUrlChanges } from './filters';

/** The filters in the URL, and what they ask the API for: of one target, or of all. */
export function useFilters(target: TargetDetail | undefined) {
  const { query, change } = useUrlState();
  const filters = readFilters(query);
  return {
    filters,
    setFilters: (next: Filters) => change(toUrlChanges(next), { replace: true }),
    request: toRequest({ ...filters, targetId: target?.id ?? filters.targetId }),
  };
}
