import { matchesOf, type Span } from './span.js';

/** ASCII as URLs, HTML and JSON strings escape it. Other characters never mark a secret out. */
const ESCAPE =
  /%([0-7][\da-f])|&(?:#x0{0,4}([2-7][\da-f])|#0{0,4}(\d\d|1[01]\d|12[0-6])|(quot|apos|lt|gt|amp));|\\(?:u00([2-7][\da-f])|(["'\\/nrt]))/gi;
const PERCENT_ESCAPE = /%[0-7][\da-f]/i;

const CHARACTERS: Partial<Record<string, string>> = {
  ...{ quot: '"', apos: "'", lt: '<', gt: '>', amp: '&' },
  ...{ n: '\n', r: '\r', t: '\t' },
};

/** Such as JSON within JSON within a URL. Each costs another search. */
export const MAX_LAYERS = 3;

export interface Decoded {
  text: string;
  /** Where a span of the decoded text was before decoding. */
  toSource: (span: Span) => Span;
}

/** The text with one layer of escapes taken off, unless it has none. */
export function decodeLayer(source: string): Decoded | undefined {
  const spaced = PERCENT_ESCAPE.test(source) ? source.replaceAll('+', ' ') : source;
  const decodedAt: number[] = [];
  const shortenedBy = [0];
  let text = '';
  let copiedTo = 0;

  for (const match of matchesOf(spaced, ESCAPE)) {
    text += spaced.slice(copiedTo, match.index);
    decodedAt.push(text.length);
    text += characterOf(match);
    copiedTo = match.index + match[0].length;
    shortenedBy.push(copiedTo - text.length);
  }
  if (copiedTo === 0) return undefined;

  const sourceIndex = (index: number): number => index + (shortenedBy[countBelow(index, decodedAt)] ?? 0);
  return {
    text: text + spaced.slice(copiedTo),
    toSource: ({ start, end }) => ({ start: sourceIndex(start), end: sourceIndex(end) }),
  };
}

function characterOf([, percent, hex, decimal, entity, unicode, escaped = '']: RegExpExecArray): string {
  const code = percent ?? hex ?? unicode;
  if (code) return String.fromCharCode(parseInt(code, 16));
  if (decimal) return String.fromCharCode(Number(decimal));
  return CHARACTERS[entity?.toLowerCase() ?? escaped] ?? escaped;
}

function countBelow(limit: number, sorted: number[]): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
