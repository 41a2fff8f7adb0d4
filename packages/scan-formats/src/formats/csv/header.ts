import { MAX_CSV_COLUMNS } from '../../limits.js';
import { type Layout, layoutOf } from './columns.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_BEFORE_HEADER = 50;

interface Header {
  layout: Layout;
  delimiter: string;
  line: number;
  /** Where its line begins in the text. */
  offset: number;
}

/** The lines that name two columns or more, whichever delimiter it takes to read them so. */
export function findHeaders(head: string): Header[] {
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
  return candidates;
}
