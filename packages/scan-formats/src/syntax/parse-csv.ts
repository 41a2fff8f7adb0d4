import { pipeline } from 'node:stream/promises';
import { numeral } from '@sortie/domain';
import { CsvError, parse } from 'csv-parse';
import { invalidAt, tooLarge } from '../file-error.js';
import { asSize, MAX_CSV_COLUMNS, MAX_CSV_ROWS, MAX_CSV_ROW_BYTES } from '../limits.js';

interface CsvOptions {
  delimiter: string;
  /** The number in the file of the text's first line. */
  firstLine: number;
  onRow: (cells: string[], line: number) => void;
}

const QUOTING_ADVICE = 'Put such a cell in quotes, and double each quote within it';

/** Quotes are strict, because a lenient reading lets one stray quote swallow the rows after it unnoticed. */
export async function parseCsv(
  text: AsyncIterable<string>,
  { delimiter, firstLine, onRow }: CsvOptions,
): Promise<void> {
  let rows = 0;
  let previous = { lines: 0, empty_lines: 0 };
  const rowStart = (): number => firstLine + previous.lines + parser.info.empty_lines - previous.empty_lines;

  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    trim: true,
    skip_empty_lines: true,
    relax_column_count: true,
    ignore_last_delimiters: MAX_CSV_COLUMNS,
    max_record_size: MAX_CSV_ROW_BYTES,
    on_record: (cells, info) => {
      rows++;
      onRow(cells, rowStart());
      previous = info;
      return null;
    },
  });

  function checkRowCount(): void {
    if (rows + parser.info.empty_lines <= MAX_CSV_ROWS) return;
    throw tooLarge(`The file has more than ${numeral(MAX_CSV_ROWS)} rows`);
  }
  // Between chunks, because no handler hears of a blank line.
  async function* counted(): AsyncGenerator<string> {
    for await (const chunk of text) {
      checkRowCount();
      yield chunk;
    }
  }

  try {
    await pipeline(counted(), parser.resume());
    checkRowCount();
  } catch (error) {
    throw error instanceof CsvError ? explain(error, `line ${rowStart()}`) : error;
  }
}

/** The library's own messages quote the file. */
function explain({ code }: CsvError, position: string): Error {
  if (code === 'CSV_MAX_RECORD_SIZE') {
    return tooLarge(
      `At ${position}, a row is larger than ${asSize(MAX_CSV_ROW_BYTES)}`,
      'Shorten it, or close its quote',
    );
  }
  if (code === 'CSV_QUOTE_NOT_CLOSED') {
    return invalidAt(
      position,
      'a quote is opened and never closed',
      'Close it, or check that the file was not cut short',
    );
  }
  return invalidAt(position, 'the row has a quote in the middle of a cell', QUOTING_ADVICE);
}
