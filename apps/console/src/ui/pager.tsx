import './pager.css';
import { numeral } from '@sortie/domain';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from './button';
import { useUrlState } from './use-url-state';

export const PAGE_SIZE = 50;

export type Paged = { total: number } | { pagination: { total: number } };

export const totalOf = (data: Paged | undefined) => data && ('total' in data ? data : data.pagination).total;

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
