import { toPlainLine } from '@sortie/domain';
import { GAP, rowOf, widestOf } from './columns.js';
import type { Style } from './terminal.js';

/** A cell is never cut shorter than this, so an id stays whole even where its line has to wrap. */
const MIN_CUT_WIDTH = 36;

/** A row for each item, under the keys of `columns`. The widest columns give way in a narrow terminal. */
export function formatTable<Item>(
  items: readonly Item[],
  columns: Record<string, (item: Item) => string>,
  { colors, width }: Style,
  ifEmpty?: string,
): string {
  if (items.length === 0 && ifEmpty !== undefined) return ifEmpty;
  const headings = Object.keys(columns);
  const rows = items.map((item) => Object.values(columns).map((cellOf) => toPlainLine(cellOf(item))));
  const widths = headings.map((heading, at) => widestOf([heading, ...rows.map((row) => row[at] ?? '')]));

  const room = width - GAP.length * (widths.length - 1);
  let limit = Math.min(width, Math.max(...widths));
  while (limit > MIN_CUT_WIDTH && widths.reduce((sum, each) => sum + Math.min(each, limit), 0) > room)
    limit--;

  const cutWidths = widths.map((each) => Math.min(each, Math.max(limit, MIN_CUT_WIDTH)));
  const line = (cells: string[]) => rowOf(cells, cutWidths);
  return [colors.dim(line(headings)), ...rows.map(line)].join('\n');
}

export type Fields = Record<string, string | number | readonly string[] | null | undefined>;

/** Labels with their values beside them, a line for each. A label without a value is left out. */
export function formatFields(fields: Fields, { colors }: Style): string {
  const filled = Object.entries(fields)
    .map(([label, value]) => ({ label, values: [value ?? []].flat().map(String).filter(Boolean) }))
    .filter(({ values }) => values.length > 0);
  const labelWidth = widestOf(filled.map(({ label }) => label));

  return filled
    .flatMap(({ label, values }) =>
      values.map(
        (value, at) => colors.dim((at === 0 ? label : '').padEnd(labelWidth)) + GAP + toPlainLine(value),
      ),
    )
    .join('\n');
}
