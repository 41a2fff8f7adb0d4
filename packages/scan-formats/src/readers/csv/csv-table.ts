import { invalidAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { type Layout, layoutOf, toRow } from './csv-columns.js';
import { DEFAULT_TOOL, toDraft } from './csv-row.js';

const TOTAL = /^(?:grand |sub ?)?totals?:?$/i;

/** Takes the rows from the header on, and tells results from what people put between them. */
export class Table {
  /** The line of the latest row, if that has fewer cells than the header. */
  shortLastRow: number | undefined;
  #headings: string[] = [];
  #layout: Layout = new Map();

  constructor(private readonly collector: Collector) {}

  add(cells: string[], line: number): void {
    const filled = cells.filter(Boolean);
    this.shortLastRow = filled.length > 0 && cells.length < this.#headings.length ? line : undefined;
    if (filled.length === 0) return;

    if (this.#headings.length === 0) this.#setHeader(cells);
    else if (this.#isRemark(cells, filled)) this.collector.warnings.add('skipped_row', `line ${line}`);
    else this.#addResult(cells, line);
  }

  #setHeader(cells: string[]): void {
    this.#headings = cells;
    this.#layout = layoutOf(cells);
    if (!this.#layout.has('tool')) this.collector.addTool(DEFAULT_TOOL);
  }

  #isRemark(cells: string[], filled: string[]): boolean {
    const isLoneCell = filled.length === 1 && cells[0] !== '' && this.#headings.length > 2;
    const isHeaderAgain = this.#headings.every((heading, index) => heading === cells[index]);
    return isLoneCell || isHeaderAgain || TOTAL.test(filled[0] ?? '');
  }

  #addResult(cells: string[], line: number): void {
    if (cells.slice(this.#headings.length).some(Boolean)) {
      const cause = `the row has ${cells.length} cells and the header has ${this.#headings.length}`;
      throw invalidAt(`line ${line}`, cause, 'Put quotes round any cell that holds the delimiter');
    }
    const place = this.collector.count(line);
    const draft = toDraft(toRow(cells, this.#layout), this.#layout, place, this.collector.warnings.at(place));
    this.collector.addTool(draft.tool);
    this.collector.add(draft);
  }
}
