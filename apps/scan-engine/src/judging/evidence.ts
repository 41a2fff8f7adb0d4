/** Of a fixed length, so that it does not even tell how long the secret is. */
export const MASK = '********';

const MAX_LINES = 10;
const MAX_LINE_LENGTH = 300;

/** The first few distinct lines, and a count of the rest. */
export function listed(lines: readonly string[]): string {
  const distinct = [...new Set(lines)];
  const shown = distinct.slice(0, MAX_LINES).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const rest = distinct.length - shown.length;
  return [...shown, ...(rest > 0 ? [`… and ${rest} more`] : [])].join('\n');
}
