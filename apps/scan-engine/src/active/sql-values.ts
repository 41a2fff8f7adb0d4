import { randomInt } from 'node:crypto';

// The values that test for SQL injection. Any of them may land in an UPDATE or a DELETE, so none has OR, a comment
// marker, a semicolon or a backslash. Each is a syntax error, plain text, or the original condition and one more.

/** Leaves a string open, whichever quote the query uses. */
export const broken = (value: string): string => `${value}'"`;

/** The same characters, and a string that ends where it did. */
export const balanced = (value: string): string => `${value}''""`;

/** The same two for a value that stands outside any string. NULL matches no row. */
export const UNQUOTED = { broken: '(NULL', balanced: '(NULL)' };

/** Ways to keep a value's meaning, or make it match nothing, for one place in a query. */
export interface Pair {
  valueFor: (isTrue: boolean) => string;
  /**
   * Matches what the value does if it stands in a list, as in `IN ('a')`, and is an error elsewhere. In a list, AND
   * would turn a word into 0, which MySQL takes to equal every word.
   */
  inList?: string;
}

/**
 * 1 or NULL. Unlike false, NULL matches nothing even under NOT. The two differ only in a sum, so no firewall or filter
 * can tell them apart: that takes something that works out SQL.
 */
function oneOrNull(isTrue: boolean): string {
  const [first, second] = [randomInt(100, 500), randomInt(100, 500)];
  return `NULLIF(1,${first}+${second}-${first + second - Number(!isTrue)})`;
}

/**
 * A request that may write gets only the pairs that leave its value as it is, or NULL, wherever it stands. In a
 * string, that holds for 1 alone.
 */
export function pairsFor(value: string, isLookup: boolean): Pair[] {
  const inString = (quote: string): Pair => ({
    // LIKE takes up a `%` that the query puts after the value.
    valueFor: (isTrue) => `${value}${quote} AND ${oneOrNull(isTrue)}=1 AND ${quote}x${quote} LIKE ${quote}x`,
    inList: value === '1' ? undefined : `${value}${quote},${quote}${value}`,
  });
  const asNumber: Pair = { valueFor: (isTrue) => `${value}*${oneOrNull(isTrue)}` };
  return [
    ...(isLookup || value === '1' ? [inString("'"), inString('"')] : []),
    ...(isNumber(value) ? [asNumber] : []),
  ];
}

export const isNumber = (value: string): boolean => /^\d{1,18}$/.test(value);

/** A value of the app's own that has one of these could, once a quote has ended the string, cut the query short. */
export const isSafeToExtend = (value: string): boolean =>
  value.length <= 200 && !/['"\\;#]|--|\/\*/.test(value);
