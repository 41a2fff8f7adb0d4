// A CSV file as a table: a header, which may follow a title, and rows whose cells go by their headings.
import { fromSafeCell } from '@sortie/domain';
import { cutShortAt, invalidAt } from '../file-error.js';
import { withoutFirst } from '../input/decode.js';
import { MAX_CSV_COLUMNS } from '../limits.js';
import type { Warnings } from '../results/warnings.js';
import { parseCsv } from './parse-csv.js';

/** The headings of each column, best first and with spaces between, in lower case and without punctuation. */
export type Headings<Column extends string> = Record<Column, string>;

/** The indexes of the columns with each meaning that the header has. */
export type TableLayout<Column extends string> = Map<Column, number[]>;

/** The cells that are not blank. Of several columns with one meaning, the best that has a value gives it. */
export type TableRow<Column extends string> = Partial<Record<Column, string>>;

export interface HeaderLine {
  cells: string[];
  delimiter: string;
  line: number;
  /** Where it begins in the text. */
  offset: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_BEFORE_HEADER = 50;

/** Each line that could be the header, as each delimiter would divide it. */
export function* possibleHeaders(head: string): Generator<HeaderLine> {
  let offset = 0;
  for (const [index, text] of head.split('\n', MAX_LINES_BEFORE_HEADER + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = text.split(delimiter, MAX_CSV_COLUMNS);
      if (cells.length > 1) yield { cells, delimiter, line: index + 1, offset };
    }
    offset += text.length + 1;
  }
}

const fold = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

export function layoutBy<Column extends string>(known: Headings<Column>, header: string[]) {
  const folded = header.map(fold);
  const layout: TableLayout<Column> = new Map();
  for (const [column, headings] of Object.entries<string>(known)) {
    const indexes = headings
      .split(' ')
      .map((heading) => folded.indexOf(heading))
      .filter((index) => index !== -1);
    if (indexes.length > 0) layout.set(column as Column, indexes);
  }
  return layout;
}

export function toRow<Column extends string>(cells: string[], layout: TableLayout<Column>) {
  const row: TableRow<Column> = {};
  for (const [column, indexes] of layout) {
    const value = indexes.map((index) => fromSafeCell(cells[index] ?? '').trim()).find(Boolean);
    if (value) row[column] = value;
  }
  return row;
}

/** `onHeader` gives the function to call with each row that is neither blank nor a remark. */
export async function readTable(
  text: AsyncIterable<string>,
  { delimiter, line: firstLine, offset }: Omit<HeaderLine, 'cells'>,
  warnings: Warnings,
  onHeader: (headings: string[]) => (cells: string[], line: number) => void,
): Promise<void> {
  let headings: string[] = [];
  let onResult: ReturnType<typeof onHeader> | undefined;
  /** The line of the latest row, if that has fewer cells than the header. */
  let shortLastRow: number | undefined;
  let lastChunk = '';

  function onRow(cells: string[], line: number): void {
    const isBlank = !cells.some(Boolean);
    shortLastRow = !isBlank && cells.length < headings.length ? line : undefined;
    if (isBlank) return;

    if (!onResult) {
      [headings, onResult] = [cells, onHeader(cells)];
    } else if (isRemark(cells, headings)) {
      warnings.add('skipped_row', `line ${line}`);
    } else if (cells.slice(headings.length).some(Boolean)) {
      const cause = `the row has ${cells.length} cells and the header has ${headings.length}`;
      throw invalidAt(`line ${line}`, cause, 'Put quotes round any cell that holds the delimiter');
    } else {
      onResult(cells, line);
    }
  }

  async function* fromHeader(): AsyncGenerator<string> {
    for await (const chunk of withoutFirst(offset, text)) yield (lastChunk = chunk);
  }
  await parseCsv(fromHeader(), { delimiter, firstLine, onRow });

  // Some writers leave out a row's last blank cells, but they do end the line.
  if (shortLastRow && !lastChunk.endsWith('\n')) throw cutShortAt(`line ${shortLastRow}`, 'last row');
}

const TOTAL = /^(?:grand |sub ?)?totals?:?$/i;

/** What people put between their results. */
function isRemark(cells: string[], headings: string[]): boolean {
  const filled = cells.filter(Boolean);
  const isLoneCell = filled.length === 1 && cells[0] !== '' && headings.length > 2;
  const isHeaderAgain = headings.every((heading, index) => heading === cells[index]);
  return isLoneCell || isHeaderAgain || TOTAL.test(filled[0] ?? '');
}
