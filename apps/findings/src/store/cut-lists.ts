import { anyOf } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import { LIST_LIMITS, type ListColumn, LISTS } from './columns.js';
import { columnsOf, kysely } from './sql.js';

/** A scan's finding, with those of its lists that lost items. */
export interface Cut {
  id: string;
  title: string;
  lists: ListColumn[];
}

const stored = columnsOf('scanFindings');

/** The names of a row's lists that are over their limits. */
export const longLists = sql<ListColumn[]>`array_remove(ARRAY[${sql.join(
  LISTS.map(
    (list) => sql`CASE WHEN cardinality(${stored[list]}) > ${LIST_LIMITS[list]} THEN ${sql.lit(list)} END`,
  ),
)}], NULL)`;

const WITHIN_LIMITS = Object.fromEntries(
  LISTS.map((list) => [list, sql<never>`(${stored[list]})[1:${LIST_LIMITS[list]}]`]),
);

/** Takes rows that have just been stored, each with its `longLists`. */
export async function cutLists(tx: Tx, rows: Omit<Cut, 'title'>[]): Promise<Cut[]> {
  const listsById = new Map(
    rows.flatMap(({ id, lists }) => (lists.length > 0 ? [[id, lists] as const] : [])),
  );
  if (listsById.size === 0) return [];
  const cut = await kysely(tx)
    .updateTable('scanFindings')
    .set(WITHIN_LIMITS)
    .where('id', '=', anyOf([...listsById.keys()]))
    .returning(['id', 'title'])
    .execute();
  return cut.map((row) => ({ ...row, lists: listsById.get(row.id) ?? [] }));
}
