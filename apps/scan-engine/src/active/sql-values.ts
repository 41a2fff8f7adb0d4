import { randomInt } from 'node:crypto';

// The values that test for SQL injection. Any of them may land in an UPDATE or a DELETE, so none has OR, a comment
// marker, a semicolon or a backslash. Each is a syntax error, plain text, or the original condition and one more.

const QUOTES = ["'", '"'];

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
   * The pair is sent only if each of these changes the reply. They keep the value's meaning where it stands in a list or
   * in brackets, as in `IN ('a')`. There AND would turn a word into 0, which MySQL takes to equal every word.
   */
  guards: string[];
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
  // LIKE takes up a `%` that the query puts after the value.
  const conditionIn =
    (quote: string, [close, open]: string[] = ['', '']) =>
    (isTrue: boolean) =>
      `${value}${quote}${close} AND ${oneOrNull(isTrue)}=1 AND ${open}${quote}x${quote} LIKE ${quote}x`;
  const inBrackets = (quote: string) => conditionIn(quote, [')', '(']);
  const asNumber: Pair[] = isNumber(value)
    ? [{ valueFor: (isTrue) => `${value}*${oneOrNull(isTrue)}`, guards: [] }]
    : [];

  if (value === '1')
    return [...QUOTES.map((quote) => ({ valueFor: conditionIn(quote), guards: [] })), ...asNumber];
  if (!isLookup) return asNumber;
  const inString = QUOTES.map((quote) => ({
    valueFor: conditionIn(quote),
    guards: [`${value}${quote},${quote}${value}`, inBrackets(quote)(true)],
  }));
  return [...asNumber, { valueFor: inBrackets("'"), guards: [] }, ...inString];
}

export const isNumber = (value: string): boolean => /^\d{1,18}$/.test(value);

/** A value of the app's own that has one of these could, once a quote has ended the string, cut the query short. */
export const isSafeToExtend = (value: string): boolean =>
  value.length <= 200 && !/['"\\;#]|--|\/\*/.test(value);
