import { invalidAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { readTable, toRow } from '../../syntax/csv-table.js';
import type { FileHead, Format } from '../format.js';
import { findHeaders, layoutOf } from './columns.js';
import { DEFAULT_TOOL, toDraft } from './row.js';

export const csv: Format = {
  detect: ({ syntax, text }) => syntax === 'text' && !findHeaders(text).next().done,
  isFallback: true,
  read,
};

async function read(text: AsyncIterable<string>, collector: Collector, head: FileHead): Promise<void> {
  const headers = [...findHeaders(head.text)];
  const header = headers.find(({ layout }) => layout.has('title') || layout.has('ruleId'));
  if (!header) {
    const position = `line ${headers[0]?.line ?? 1}`;
    throw invalidAt(position, 'the CSV header has no Title column', 'Add one, or rename one to Title');
  }

  await readTable(text, header, collector.warnings, (headings) => {
    const layout = layoutOf(headings);
    if (!layout.has('tool')) collector.addTool(DEFAULT_TOOL);
    return (cells, line) =>
      collector.addWithTool(line, (position, warn) => toDraft(toRow(cells, layout), layout, position, warn));
  });
}
