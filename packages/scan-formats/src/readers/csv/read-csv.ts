import { cutShortAt } from '../../file-error.js';
import { withoutFirst } from '../../input/decode.js';
import type { Collector } from '../../results/collector.js';
import { parseCsv } from '../../syntax/parse-csv.js';
import { findHeader } from './csv-header.js';
import { Table } from './csv-table.js';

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
  if (table.shortLastRow && !lastChunk.endsWith('\n')) {
    throw cutShortAt(`line ${table.shortLastRow}`, 'last row');
  }
}
