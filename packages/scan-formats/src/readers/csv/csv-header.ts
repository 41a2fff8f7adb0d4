import { FileError, unknownFormat } from '../../file-error.js';
import { MAX_CSV_COLUMNS } from '../../limits.js';
import { type Layout, layoutOf } from './csv-columns.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_BEFORE_HEADER = 50;

export interface Header {
  layout: Layout;
  delimiter: string;
  line: number;
  /** Where its line begins in the text. */
  offset: number;
}

/** The first line that names a title and one more column, whichever delimiter it takes to read it so. */
export function findHeader(head: string): Header {
  const lines = head.split('\n', MAX_LINES_BEFORE_HEADER + 1);
  const candidates: Header[] = [];

  let offset = 0;
  for (const [index, text] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const layout = layoutOf(text.split(delimiter, MAX_CSV_COLUMNS));
      if (layout.size >= 2) candidates.push({ layout, delimiter, line: index + 1, offset });
    }
    offset += text.length + 1;
  }

  const header = candidates.find(({ layout }) => layout.has('title') || layout.has('ruleId'));
  if (header) return header;
  throw candidates[0] ? withoutTitle(candidates[0]) : notATable(head, lines);
}

const withoutTitle = ({ line }: Header): FileError =>
  new FileError(
    'invalid_file',
    `At line ${line}, the CSV header has no Title column. Add one, or rename one to Title.`,
  );

function notATable(head: string, lines: string[]): FileError {
  if (head.includes('\0')) return unknownFormat('binary data');
  const jsonLine = lines.findIndex((line) => /^(?:\{|\[\{|\[$)/.test(line)) + 1;
  if (jsonLine > 0) {
    return unknownFormat(
      'JSON with other text round it',
      `Remove all before line ${jsonLine}, and any text after the JSON`,
    );
  }
  if (/^\[\S+\] /m.test(head)) {
    return unknownFormat(
      "a scanner's console output",
      'Have it write a report: for Nuclei, with -jsonl -o FILE',
    );
  }
  return unknownFormat(
    'text with no header row',
    'Send SARIF, a Nuclei, ZAP or Burp report, or CSV with a header such as Title,Severity,Url',
  );
}
