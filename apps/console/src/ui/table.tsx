import './table.css';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import { Loaded } from './states';

export interface Column<Row> {
  title: string;
  /** Shown in place of the title, which screen readers still get. */
  header?: ReactNode;
  cell: (row: Row) => ReactNode;
  /** In pixels, or a share. Columns without one divide the rest. */
  width?: number | `${number}%`;
  isNumeric?: true;
  isMuted?: true;
  /** Left out where the table is narrower than this. */
  from?: 'medium' | 'roomy' | 'wide';
}

type Keyed<Row> =
  | { keyOf: (row: Row) => string }
  | { keyOf?: never; rows: readonly { id: string }[] | undefined };

interface Props<Row> {
  label: string;
  rows: readonly Row[] | undefined;
  /** Shown in place of a table with no rows. */
  empty?: ReactNode;
  columns: (Column<Row> | false)[];
  rowProps?: (row: Row) => ComponentProps<'tr'>;
}

export type TableProps<Row> = Props<Row> & Keyed<Row>;

export const byId = ({ id }: { id: string }): string => id;

export const actionsColumn = <Row,>(cell: Column<Row>['cell']): Column<Row> => ({
  title: 'Actions',
  header: null,
  width: 30,
  cell,
});

export function Table<Row>({ label, rows = [], keyOf, empty, columns, rowProps }: TableProps<Row>) {
  if (rows.length === 0 && empty) return empty;
  const shown = columns.filter((column) => column !== false);
  const lookOf = ({ from, isNumeric }: Column<Row>) => ({ 'data-from': from, 'data-numeric': isNumeric });
  return (
    <div className="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map((column) => (
              <th key={column.title} scope="col" style={{ width: column.width }} {...lookOf(column)}>
                {column.header}
                <span className={column.header === undefined ? undefined : 'unseen'}>{column.title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={keyOf ? keyOf(row) : byId(row as { id: string })}
              onClick={followRowLink}
              {...rowProps?.(row)}
            >
              {shown.map((column) => (
                <td key={column.title} className={column.isMuted && 'muted'} {...lookOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A table of what a query gives, once that has loaded. */
export const LoadedTable = <Row,>(props: TableProps<Row> & { query: UseQueryResult }) => (
  <Loaded query={props.query}>{() => <Table {...props} />}</Loaded>
);

export const RowLink = (link: LinkProps) => <Link className="row-link" {...link} />;

/** A click anywhere in a row does what its `RowLink` does, unless it was for a control or to select text. */
function followRowLink({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest('a, button, input, label, dialog, [popover]')) return;
  if (getSelection()?.isCollapsed !== false) currentTarget.querySelector<HTMLElement>('.row-link')?.click();
}

/** A cell with a quieter second line. */
export const TwoLines = ({ children, below }: { children: ReactNode; below: ReactNode }) => (
  <>
    <div className="line">{children}</div>
    <div className="line muted below">{below}</div>
  </>
);
