// Names the files that people send by mistake, and says what to do instead.
import { FORMAT_LABELS } from '@sortie/contracts';
import { fileTypeFromBuffer } from 'file-type';
import { unknownFormat } from '../file-error.js';
import { objectOf } from '../syntax/json-values.js';
import { parseJson } from '../syntax/parse-json.js';
import { parseXml } from '../syntax/parse-xml.js';
import type { FileHead } from './format.js';

type Mistake = [sign: RegExp, name: string, advice?: string];

/** By extension. Only these, since a row of text can begin with another type's short signature, such as `BM`. */
const BINARY_FILES: Mistake[] = [
  [/^(?:xls[xm]|ods|docx|cfb)$/, 'a workbook or an office document', 'Save a workbook as CSV'],
  [
    /^(?:zip|tar|gz|tar\.gz|bz2|xz|zst|7z|rar)$/,
    'an archive',
    'Send the report itself, plain or gzipped once',
  ],
  [/^pdf$/, 'a PDF document'],
  [/^(?:png|jpg|webp)$/, 'an image'],
];

/** By a key of the document. */
const JSON_FILES: Mistake[] = [
  [/^paths$/, 'an API description', "Send a scanner's report"],
  [/^log$/, 'a HAR capture', "Send a scanner's report"],
];

/** HTML is rarely well-formed as far as its root element. */
const HTML_DOCTYPE = /^\s*(?:<!--[^]*?-->\s*)?<!doctype html/i;

/** By root element. */
const XML_FILES: Mistake[] = [
  [/^html$/i, 'an HTML page', 'Export the report as XML, JSON or SARIF instead'],
  [/^bom$/, 'CycloneDX in XML', 'Export it as JSON instead'],
  [/^NessusClientData$/i, 'a Nessus report in the first version of its XML', 'Export it as .nessus (v2)'],
  [/^(?:report|get_reports_response)$/, "XML such as OpenVAS's", 'From OpenVAS, export "CSV Results"'],
  [/^items$/i, "Burp's saved HTTP items", 'Use "Report selected issues", and choose XML'],
  [/^Workbook$/i, 'an Excel XML workbook', 'Save it as CSV'],
  [/^testsuites$/i, 'a JUnit XML report'],
  [/./, 'XML of some other kind'],
];

const TEXT_FILES: Mistake[] = [
  [/\0/, 'binary data'],
  [/^(?:\{|\[\{|\[$)/m, 'JSON with other text round it', 'Remove the text before and after the JSON'],
  [/^\[\S+\] /m, "a scanner's console output", 'Have it write a report: for Nuclei, with -jsonl -o FILE'],
];

function refuseMistakes(mistakes: Mistake[], ...clues: string[]): void {
  const [, name, advice] = mistakes.find(([sign]) => clues.some((clue) => sign.test(clue))) ?? [];
  if (name) throw unknownFormat(name, advice);
}

/** Comes before detection, since an archive can show the text of a report within it. */
export async function refuseBinaryFile(head: Uint8Array): Promise<void> {
  refuseMistakes(BINARY_FILES, (await fileTypeFromBuffer(head))?.ext ?? '');
  if (head.subarray(0, 2).includes(0)) {
    throw unknownFormat('binary data, or UTF-16 with no byte-order mark', 'If it is text, save it as UTF-8');
  }
}

/** For a file that no format detects. Broken syntax may be why, and its position is then of more use than a name. */
export async function refuseUnsupported(head: FileHead, text: AsyncIterable<string>): Promise<never> {
  if (head.syntax === 'json') {
    function refuse(document: unknown): never {
      refuseMistakes(JSON_FILES, ...Object.keys(objectOf(document)));
      throw unknownFormat('JSON of some other kind');
    }
    await parseJson(text, { '$.*': () => refuse({}), $: ({ value }) => refuse(value) });
  } else if (head.syntax === 'xml') {
    refuseMistakes(XML_FILES, HTML_DOCTYPE.test(head.text) ? 'html' : (head.tags[0]?.name ?? ''));
    await parseXml(text, {});
  }
  refuseMistakes(TEXT_FILES, head.text);
  throw unknownFormat(
    'text with no header row',
    `Send one of: ${FORMAT_LABELS}. CSV needs a header, such as Title,Severity,Url`,
  );
}
