import { cutShortAt, invalidAt } from '../../file-error.js';
import { withoutFirst } from '../../input/decode.js';
import type { Collector } from '../../results/collector.js';
import { parseCsv } from '../../syntax/parse-csv.js';
import { type Layout, layoutOf, toRow } from './csv-columns.js';
import { findHeader } from './csv-header.js';
import { DEFAULT_TOOL, toDraft } from './csv-row.js';

const TOTAL = /^(?:grand |sub ?)?totals?:?$/i;

export async function readCsv(
  head: string,
  text: AsyncIterable<string>,
  collector: Collector,
): Promise<void> {
  const { delimiter, line, offset } = findHeader(head);
  collector.recognise('csv');
  const table = new Table(collector);
  let lastChunk = '';

  async function* fromHeader(): AsyncGenerator<string> {
    for await (const chunk of withoutFirst(offset, text)) yield (lastChunk = chunk);
  }
  await parseCsv(fromHeader(), { delimiter, firstLine: line, onRow: (cells, at) => table.add(cells, at) });

  // Some writers leave out a row's last blank cells, but they do end the line.
  if (table.shortLastRow && !lastChunk.endsWith('\n'))
    throw cutShortAt(`line ${table.shortLastRow}`, 'last row');
}

class Table {
  /** The line of the latest row, if that has fewer cells than the header. */
  shortLastRow: number | undefined;
  #header: { headings: string[]; layout: Layout } | undefined;

  constructor(private readonly collector: Collector) {}

  add(cells: string[], line: number): void {
    const filled = cells.filter(Boolean);
    this.shortLastRow = undefined;
    if (filled.length === 0) return;
    if (!this.#header) return this.#setHeader(cells);

    const { headings, layout } = this.#header;
    if (cells.length < headings.length) this.shortLastRow = line;
    const isRemark = filled.length === 1 && headings.length > 2 && cells[0] !== '';
    const isHeaderAgain = headings.every((heading, index) => heading === cells[index]);
    if (isRemark || isHeaderAgain || TOTAL.test(filled[0] ?? '')) {
      return this.collector.warnings.add('skipped_row', `line ${line}`);
    }
    if (cells.slice(headings.length).some(Boolean)) {
      const cause = `the row has ${cells.length} cells and the header has ${headings.length}`;
      throw invalidAt(`line ${line}`, cause, 'Put quotes round any cell that holds the delimiter');
    }

    const place = this.collector.count(line);
    const draft = toDraft(toRow(cells, layout), layout, place, this.collector.warnings.at(place));
    this.collector.addTool(draft.tool);
    this.collector.add(draft);
  }

  #setHeader(cells: string[]): void {
    const layout = layoutOf(cells);
    this.#header = { headings: cells, layout };
    if (!layout.has('tool')) this.collector.addTool(DEFAULT_TOOL);
  }
}
