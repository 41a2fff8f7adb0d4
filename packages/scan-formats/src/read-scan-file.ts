import { FORMAT_REGISTRY, type FormatHint, IMPORT_FORMATS, type ImportFormat } from '@sortie/contracts';
import { FileError } from './file-error.js';
import type { FileHead } from './formats/format.js';
import { FORMATS } from './formats/index.js';
import { refuseBinaryFile, refuseUnsupported } from './formats/unsupported.js';
import { decode } from './input/decode.js';
import { peekBytes, peekText } from './input/peek.js';
import { unpack } from './input/unpack.js';
import { Collector } from './results/collector.js';
import { firstValueOf } from './syntax/parse-json.js';
import { openingTagsOf } from './syntax/parse-xml.js';
import type { FileSummary, ReadOptions } from './types.js';

/** A bracket alone is not enough: a CSV file's title row, or a scanner's log, can begin with one. */
const JSON_START = /^\s*(?:\{|\[\s*(?:[[\]{"]|$))/;
const EMPTY_LIST = /^\s*\[\s*\]\s*$/;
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

async function read(packed: AsyncIterable<Uint8Array>, options: ReadOptions): Promise<FileSummary> {
  const collector = new Collector(options);
  const bytes = await peekBytes(unpack(packed));
  await refuseBinaryFile(bytes.head);
  const text = await peekText(decode(bytes.chunks, collector.warnings));

  const head = toHead(text.head);
  const format = hintedEmptyList(head, options.format) ?? formatsOf(head)[0];
  if (!format) return refuseUnsupported(head, text.chunks);
  if (options.format) checkHint(options.format, format, head);

  const watched = collector.digest.watch(text.chunks, { linesAreRecords: head.syntax === 'text' });
  await FORMATS[format].read(watched, collector, head);
  return { format, ...collector.end() };
}

export function toHead(text: string): FileHead {
  if (XML_START.test(text)) return { text, syntax: 'xml', tags: openingTagsOf(text) };
  // An empty file is JSON lines, of which it has none.
  const isJson = JSON_START.test(text) || text.trim() === '';
  if (isJson) return { text, syntax: 'json', json: firstValueOf(text), tags: [] };
  return { text, syntax: 'text', tags: [] };
}

/** The formats that claim a file, of which there should be one at most. */
export function formatsOf(head: FileHead): ImportFormat[] {
  const detected = IMPORT_FORMATS.filter((id) => FORMATS[id].detect(head));
  const specific = detected.filter((id) => !FORMATS[id].isFallback);
  return specific.length > 0 ? specific : detected;
}

const passesFor = (format: ImportFormat, hint: FormatHint): boolean =>
  [format, ...FORMAT_REGISTRY[format].aliases].includes(hint);

function hintedEmptyList({ text }: FileHead, hint: FormatHint | undefined): ImportFormat | undefined {
  if (!hint || !EMPTY_LIST.test(text)) return undefined;
  const [format, ...others] = IMPORT_FORMATS.filter((id) => passesFor(id, hint));
  return format && others.length === 0 && FORMATS[format].isList ? format : undefined;
}

function checkHint(hint: FormatHint, format: ImportFormat, { text }: FileHead): void {
  if (passesFor(format, hint)) return;
  const { label } = FORMAT_REGISTRY[format];
  const looksLike = text.trim() === '' ? 'an empty file' : label;
  throw new FileError(
    'invalid_file',
    `The format was given as ${hint}, but the file looks like ${looksLike}. Check the file, or leave the format out.`,
  );
}
