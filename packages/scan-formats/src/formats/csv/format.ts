import { cutShortAt, invalidAt } from '../../file-error.js';
import { withoutFirst } from '../../input/decode.js';
import type { Collector } from '../../results/collector.js';
import { parseCsv } from '../../syntax/parse-csv.js';
import type { FileHead, Format } from '../format.js';
import { findHeaders, type Layout, layoutOf, toRow } from './columns.js';
import { DEFAULT_TOOL, toDraft } from './row.js';

export const csv: Format = {
  detect: ({ syntax, text }) => syntax === 'text' && !findHeaders(text).next().done,
  read,
};

async function read(text: AsyncIterable<string>, collector: Collector, head: FileHead): Promise<void> {
  const headers = [...findHeaders(head.text)];
  const header = headers.find(({ layout }) => layout.has('title') || layout.has('ruleId'));
  if (!header) {
    const position = `line ${headers[0]?.line ?? 1}`;
    throw invalidAt(position, 'the CSV header has no Title column', 'Add one, or rename one to Title');
  }
  const { delimiter, line: firstLine, offset } = header;
  let headings: string[] = [];
  let layout: Layout;
  /** The line of the latest row, if that has fewer cells than the header. */
  let shortLastRow: number | undefined;
  let lastChunk = '';

  function onRow(cells: string[], line: number): void {
    const isBlank = !cells.some(Boolean);
    shortLastRow = !isBlank && cells.length < headings.length ? line : undefined;
    if (isBlank) return;

    if (headings.length === 0) {
      [headings, layout] = [cells, layoutOf(cells)];
      if (!layout.has('tool')) collector.addTool(DEFAULT_TOOL);
    } else if (isRemark(cells, headings)) {
      collector.warnings.add('skipped_row', `line ${line}`);
    } else if (cells.slice(headings.length).some(Boolean)) {
      const cause = `the row has ${cells.length} cells and the header has ${headings.length}`;
      throw invalidAt(`line ${line}`, cause, 'Put quotes round any cell that holds the delimiter');
    } else {
      collector.addWithTool(line, (position, warn) => toDraft(toRow(cells, layout), layout, position, warn));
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
