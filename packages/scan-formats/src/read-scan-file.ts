import { checkHint } from './format-hint.js';
import { decode } from './input/decode.js';
import { peekText } from './input/peek.js';
import { unpack } from './input/unpack.js';
import { readCsv } from './readers/csv/read-csv.js';
import { readJson } from './readers/read-json.js';
import { readXml } from './readers/read-xml.js';
import { Collector } from './results/collector.js';
import type { FileSummary, ReadOptions } from './types.js';

/** A bracket alone is not enough: a CSV file's title row, or a scanner's log, can begin with one. */
const JSON_START = /^\s*(?:\{|\[\s*(?:[[\]{"]|$))/;
const XML_START = /^\s*</;

/**
 * Reads a scanner's report in any supported format, and hands each result to `onResult`.
 * A fault of the file is a `FileError`, which may come after some results have been handed over.
 */
export async function readScanFile(
  bytes: AsyncIterable<Uint8Array>,
  options: ReadOptions,
): Promise<FileSummary> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    return await read({ [Symbol.asyncIterator]: () => source }, options);
  } finally {
    // A file that is refused for its first bytes would otherwise stay open.
    await source.return?.();
  }
}

async function read(bytes: AsyncIterable<Uint8Array>, options: ReadOptions): Promise<FileSummary> {
  const collector = new Collector(options);
  const { head, chunks } = await peekText(decode(unpack(bytes), collector.warnings));

  if (head.trim() === '') {
    // Nuclei writes nothing at all when it finds nothing.
    checkHint(options.format, 'nuclei-jsonl', 'an empty file');
    await readJson(collector.digest.watch(chunks), collector);
  } else if (JSON_START.test(head)) {
    await readJson(collector.digest.watch(chunks), collector);
  } else if (XML_START.test(head)) {
    await readXml(head, collector.digest.watch(chunks), collector);
  } else {
    await readCsv(head, collector.digest.watch(chunks, { linesAreRecords: true }), collector);
  }
  return collector.end();
}
