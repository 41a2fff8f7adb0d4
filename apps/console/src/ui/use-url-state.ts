import { useNavigate, useSearchParams } from 'react-router';

export type UrlChanges = Record<string, string | number | boolean | undefined>;

/** The query with those changes. An empty, false or missing value removes its name. */
function changedQuery(query: URLSearchParams, changes: UrlChanges): string {
  const changed = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value) changed.set(name, String(value));
    else changed.delete(name);
  }
  return `?${changed.toString().replaceAll('%2C', ',')}`;
}

const MAX_PAGE = 1_000_000;

/** What a page shows lives in its URL, so that it can be reloaded, shared and gone back to. */
export function useUrlState() {
  const [query] = useSearchParams();
  const navigate = useNavigate();

  /** From the address as it is now, since a timer or a reply may call this long after its render. */
  const change = (changes: UrlChanges, options?: { replace: boolean }): void =>
    void navigate({ search: changedQuery(new URLSearchParams(location.search), changes) }, options);

  return {
    query,
    change,
    linkTo: (changes: UrlChanges) => ({ search: changedQuery(query, changes) }),
    page: Math.min(MAX_PAGE, Math.max(1, Number.parseInt(query.get('page') ?? '') || 1)),
    setPage: (page: number, options?: { replace: boolean }) => change({ page: page > 1 && page }, options),
  };
}
