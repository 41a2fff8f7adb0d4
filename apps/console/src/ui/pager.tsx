import './pager.css';
import { numeral } from '@sortie/domain';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import { useApi } from '../api/client';
import { Button } from './button';
import { Body } from './page';
import { LoadedTable, type TableProps } from './table';
import { useUrlState } from './use-url-state';

export const PAGE_SIZE = 50;

type Paged = { total: number } | { pagination: { total: number } };

const totalOf = (data: Paged | undefined) => data && ('total' in data ? data : data.pagination).total;

/** The page of a list that the URL names. The last one stays in view while the next loads. */
export function usePagedApi<Input, Reply>(
  ...[method, input, options]: Parameters<typeof useApi<Input, Reply>>
) {
  const paged = { ...input, page: useUrlState().page, limit: PAGE_SIZE };
  return useApi(method, paged, { placeholderData: keepPreviousData, ...options });
}

/** It fills its page. Only an empty list shows `empty`, and not a page beyond the last. */
export const PagedTable = <Row,>(props: TableProps<Row> & { query: UseQueryResult<Paged> }) => (
  <>
    <Body look="flush" key={useUrlState().page}>
      <LoadedTable {...props} empty={totalOf(props.query.data) === 0 && props.empty} />
    </Body>
    <Pager query={props.query} />
  </>
);

interface Props {
  query: { data: Paged | undefined; isPlaceholderData: boolean };
}

export function Pager({ query: { data, isPlaceholderData } }: Props) {
  const { page, setPage } = useUrlState();
  const total = totalOf(data);
  const lastPage = total === undefined ? page : Math.max(1, Math.ceil(total / PAGE_SIZE));

  // The last page can empty, as when its findings are triaged away.
  useEffect(() => {
    if (page > lastPage && !isPlaceholderData) setPage(lastPage, { replace: true });
  });

  if (!total) return null;
  const range = [(page - 1) * PAGE_SIZE + 1, Math.min(total, page * PAGE_SIZE)].map(numeral).join('–');
  return (
    <nav className="pager" aria-label="Pages">
      <span className="muted" role="status">
        {range} of {numeral(total)}
      </span>
      <Button
        look="quiet"
        icon={ChevronLeft}
        label="Previous page"
        disabled={page <= 1}
        onClick={() => setPage(page - 1)}
      />
      <Button
        look="quiet"
        icon={ChevronRight}
        label="Next page"
        disabled={page >= lastPage}
        onClick={() => setPage(page + 1)}
      />
    </nav>
  );
}
