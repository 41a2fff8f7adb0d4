import { cutShortAt, invalidAt } from '../../file-error.js';
import { withoutFirst } from '../../input/decode.js';
import type { Collector } from '../../results/collector.js';
import { parseCsv } from '../../syntax/parse-csv.js';
import type { FileHead, Format } from '../format.js';
import { findHeaders, type Layout, layoutOf, toRow } from './columns.js';
import { DEFAULT_TOOL, toDraft } from './row.js';

export const csv: Format = {
  detect: ({ syntax, text }) => syntax === 'text' && findHeaders(text).length > 0,
  read,
};

async function read(text: AsyncIterable<string>, collector: Collector, head: FileHead): Promise<void> {
  const headers = findHeaders(head.text);
  const header = headers.find(({ layout }) => layout.has('title') || layout.has('ruleId'));
  if (!header) {
    const position = `line ${headers[0]?.line ?? 1}`;
    throw invalidAt(position, 'the CSV header has no Title column', 'Add one, or rename one to Title');
  }
  const { delimiter, line, offset } = header;
  const table = new Table(collector);
  let lastChunk = '';

  async function* fromHeader(): AsyncGenerator<string> {
    for await (const chunk of withoutFirst(offset, text)) yield (lastChunk = chunk);
  }
  await parseCsv(fromHeader(), { delimiter, firstLine: line, onRow: (cells, at) => table.add(cells, at) });

  // Some writers leave out a row's last blank cells, but they do end the line.
  if (table.shortLastRow && !lastChunk.endsWith('\n')) {
    throw cutShortAt(`line ${table.shortLastRow}`, 'last row');
  }
}

const TOTAL = /^(?:grand |sub ?)?totals?:?$/i;

/** Takes the rows from the header on, and tells results from what people put between them. */
class Table {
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
    const position = this.collector.count(line);
    const draft = toDraft(
      toRow(cells, this.#layout),
      this.#layout,
      position,
      this.collector.warnings.at(position),
    );
    this.collector.addTool(draft.tool);
    this.collector.add(draft);
  }
}
