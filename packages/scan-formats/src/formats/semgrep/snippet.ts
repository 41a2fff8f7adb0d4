import { type Fields, objectOf, textOf } from '../../syntax/json-values.js';

/** Semgrep gives this for the code when nobody is logged in. */
const WITHHELD = 'requires login';
const MINIFIED_LINE_LENGTH = 500;

/**
 * The lines that a result matched. Minified code is cut to the match, since any edit of the file would change its line.
 * `fromMatch` leaves out what comes before the match, which tells apart two on one line.
 */
export function snippetOf({ start, end, extra }: Fields, { fromMatch = false } = {}): string | undefined {
  const { lines: code } = objectOf(extra);
  if (typeof code !== 'string' || code.trim() === WITHHELD) return undefined;

  const lines = code.trimEnd().split('\n');
  const isMinified = lines.some((line) => line.length > MINIFIED_LINE_LENGTH);
  if (isMinified) lines.push(between(lines.pop(), 0, offsetOf(end)));
  if (isMinified || fromMatch) lines.unshift(between(lines.shift(), offsetOf(start)));
  return textOf(lines.join('\n')) ?? textOf(code);
}

/** Columns count bytes, from 1. */
function offsetOf(point: unknown): number | undefined {
  const column = Number(textOf(objectOf(point).col));
  return column >= 1 ? column - 1 : undefined;
}

const between = (line = '', start?: number, end?: number): string =>
  Buffer.from(line).subarray(start, end).toString();
