import { toStorable } from './text.js';

/** Excel moves whatever is beyond this into the next row. */
export const MAX_CELL_LENGTH = 32_767;

/**
 * What a spreadsheet may run, also after trimming spaces. Apostrophes before it count, so that a reader
 * can tell the one that we add from those that were there.
 */
const FORMULA = /^'*\s*[=+\-@\t\r\n\0＝＋－＠]/;

export type CsvCell = string | number | null;

/** A cell that stays text in a spreadsheet. */
export const toSafeCell = (text: string): string =>
  toStorable(FORMULA.test(text) ? `'${text}` : text, MAX_CELL_LENGTH);

/** Takes off the apostrophe that `toSafeCell` adds, and no other. */
export const fromSafeCell = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

/** Every field is quoted, since a spreadsheet may split on semicolons or tabs as well as commas. */
export const toCsvRow = (cells: readonly CsvCell[]): string =>
  `${cells.map((cell) => `"${toSafeCell(String(cell ?? '')).replaceAll('"', '""')}"`).join(',')}\r\n`;

/** Without a byte-order mark, Excel reads UTF-8 as the system's legacy encoding. */
export const toCsvHeader = (names: readonly string[]): string => `\uFEFF${toCsvRow(names)}`;
