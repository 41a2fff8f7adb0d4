import type { ScanWarning } from '@sortie/contracts';
import { invalidAt } from '../../file-error.js';
import { decode } from '../../input/decode.js';
import { peekText } from '../../input/peek.js';
import { unpack } from '../../input/unpack.js';
import { toHead } from '../../read-scan-file.js';
import { Warnings } from '../../results/warnings.js';
import { readTable } from '../../syntax/csv-table.js';
import { headerOf, notAnExport } from './export.js';

/** Each cell stays as it is, with no guard against formulas: this is for the reader, and for no spreadsheet. */
const toLine = (cells: string[]): string =>
  `${cells.map((cell) => (/[",;|\t\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(',')}\n`;

/** DefectDojo's CSV export as one export for each product, by the product's name. */
export async function splitByProduct(
  bytes: AsyncIterable<Uint8Array>,
): Promise<{ files: Map<string, Blob>; warnings: ScanWarning[] }> {
  const warnings = new Warnings();
  const text = await peekText(decode(unpack(bytes), warnings));
  const header = headerOf(toHead(text.head));
  if (!header) throw notAnExport();

  const linesByProduct = new Map<string, string[]>();
  await readTable(text.chunks, header, warnings, (headings) => (cells, line) => {
    const product = cells[headings.indexOf('product')];
    if (!product) throw invalidAt(`line ${line}`, 'the row names no product');
    const lines = linesByProduct.get(product) ?? [toLine(headings)];
    linesByProduct.set(product, lines);
    lines.push(toLine(cells));
  });
  const files = new Map([...linesByProduct].map(([product, lines]) => [product, new Blob(lines)]));
  return { files, warnings: warnings.list() };
}
