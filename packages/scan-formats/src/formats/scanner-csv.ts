// What the readers of particular scanners' CSV files share.
import type { Collector } from '../results/collector.js';
import type { Draft } from '../results/draft.js';
import {
  type Headings,
  layoutBy,
  possibleHeaders,
  readTable,
  type TableRow,
  toRow,
} from '../syntax/csv-table.js';
import { layoutOf } from './csv/columns.js';
import { formerIdentityOf } from './csv/row.js';
import { triageOf } from './csv/triage.js';
import type { Format } from './format.js';

/** What the generic reader makes of a row: the identity that a release stored, and any triage in columns of the user's. */
export type GenericParts = Pick<Draft, 'formerly' | 'triage'>;

interface ScannerCsv<Column extends string> {
  headings: Headings<Column>;
  /** A header with all of these is the scanner's. */
  required: NoInfer<Column>[];
  onRow: (row: TableRow<Column>, line: number, collector: Collector, generic: GenericParts) => void;
}

export function scannerCsv<Column extends string>({ headings, required, onRow }: ScannerCsv<Column>): Format {
  const findHeader = (head: string) =>
    [...possibleHeaders(head)].find(({ cells }) => {
      const layout = cells.length >= required.length && layoutBy(headings, cells);
      return layout && required.every((column) => layout.has(column)) && !isHomeMade(cells);
    });

  return {
    detect: ({ syntax, text }) => syntax === 'text' && findHeader(text) !== undefined,

    async read(text, collector, head) {
      const header = findHeader(head.text);
      if (!header) throw new Error('The file was not detected as this format');
      await readTable(text, header, collector.warnings, (names) => {
        const [layout, readGenerically] = [layoutBy(headings, names), genericReader(names, collector)];
        return (cells, line) => onRow(toRow(cells, layout), line, collector, readGenerically(cells, line));
      });
    },
  };
}

/** No scanner here writes these columns, and reading past them would merge rows that they tell apart. */
function isHomeMade(header: string[]): boolean {
  const layout = layoutOf(header);
  return (['tool', 'path', 'file', 'parameter'] as const).some((column) => layout.has(column));
}

function genericReader(header: string[], { warnings }: Collector) {
  const layout = layoutOf(header);
  // It refuses a file that has neither.
  const isReadable = layout.has('title') || layout.has('ruleId');
  return (cells: string[], line: number): GenericParts => {
    if (!isReadable) return {};
    const row = toRow(cells, layout);
    return { formerly: formerIdentityOf(row, layout), triage: triageOf(row, warnings.at(`line ${line}`)) };
  };
}
