import { useEffect, useState } from 'react';
import { useUrlState } from '../ui/use-url-state';

/** A row, or an end of a page that has yet to load. */
type Position = { id: string } | { page: number; at: 0 | -1 };

interface Listed<Row> {
  findings: Row[];
  page: number;
  totalPages: number;
}

/** The current row, which the keyboard moves across pages. While the pane is open, it shows that row. */
export function useCursor<Row extends { id: string }>(list: Listed<Row> | undefined) {
  const { query, change } = useUrlState();
  const [position, setPosition] = useState<Position>();
  const rows = list?.findings ?? [];
  const openId = query.get('finding') ?? undefined;

  const arrivedAt =
    position && 'page' in position && position.page === list?.page ? rows.at(position.at) : undefined;
  const currentId = openId ?? (position && 'id' in position ? position.id : undefined);
  const index = rows.findIndex(({ id }) => id === currentId);

  function moveTo({ id }: Row): void {
    setPosition({ id });
    if (openId) change({ finding: id }, { replace: true });
    focusRow(id);
  }

  useEffect(() => {
    // After the commit, since the row must be on the page to take the focus.
    if (arrivedAt) queueMicrotask(() => moveTo(arrivedAt));
  });

  return {
    openId,
    current: rows[index],
    move(step: 1 | -1): void {
      const next = index === -1 ? rows[0] : rows[index + step];
      const page = (list?.page ?? 0) + step;
      if (next) moveTo(next);
      else if (list && page >= 1 && page <= list.totalPages) {
        setPosition({ page, at: step === 1 ? 0 : -1 });
        change({ page: page > 1 && page });
      }
    },
    /** Moves the cursor off a row that is about to leave the list. */
    stepAside(): void {
      const next = rows[index + 1] ?? rows[index - 1];
      if (next) moveTo(next);
    },
    follow: (id: string) => setPosition({ id }),
    close(): void {
      change({ finding: undefined });
      if (openId) requestAnimationFrame(() => focusRow(openId));
    },
  };
}

function focusRow(id: string): void {
  const row = document.getElementById(id);
  row?.querySelector<HTMLElement>('.row-link')?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: 'nearest' });
}
