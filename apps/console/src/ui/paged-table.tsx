import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useApi } from '../api/client';
import { Body } from './page';
import { PAGE_SIZE, type Paged, Pager, totalOf } from './pager';
import { LoadedTable, type TableProps } from './table';
import { useUrlState } from './use-url-state';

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
