import { randomInt } from 'node:crypto';

// The values that test for SQL injection. Any of them may land in an UPDATE or a DELETE, so none has OR, a comment
// marker, a semicolon or a backslash. Each is a syntax error, plain text, the value in two
// strings, or the original condition and one more.

const QUOTES = ["'", '"'];

/** Leaves a string open, whichever quote the query uses. */
export const broken = (value: string): string => `${value}'"`;

/** The same characters, and a string that ends where it did. */
export const balanced = (value: string): string => `${value}''""`;

/** The same two for a value that stands outside any string. NULL matches no row. */
export const UNQUOTED = { broken: '(NULL', balanced: '(NULL)' };

/** Ways to keep a value's meaning, or make it match nothing, for one place in a query. */
export interface Pair {
  /** Each half may have several values, which take turns. */
  valueFor: (value: string, isTrue: boolean, turn?: number) => string;
  /** What only SQL can work out in it. */
  what: 'a condition' | 'two strings side by side';
  /** The pair is sent only if each of these, in turn, changes the reply. One that does not shows it to be unsafe. */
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

/** LIKE takes up a `%` that the query puts after the value. */
const condition = (quote: string, guards: string[], [close, open] = ['', '']): Pair => ({
  what: 'a condition',
  guards,
  valueFor: (value, isTrue) =>
    `${value}${quote}${close} AND ${oneOrNull(isTrue)}=1 AND ${open}${quote}x${quote} LIKE ${quote}x`,
});

const PRODUCT: Pair = {
  what: 'a condition',
  guards: [],
  valueFor: (value, isTrue) => `${value}*${oneOrNull(isTrue)}`,
};

/**
 * MySQL joins strings that stand side by side, so the parts must find what the whole does. The same characters in
 * another order must not, as they would for an app that drops quotes, and nor must another value in the same syntax.
 */
const inParts = (quote: string): Pair => ({
  what: 'two strings side by side',
  guards: [],
  valueFor(value, isTrue, turn = 0) {
    // A number stays whole, since its start would name another record.
    const letters = Array.from(value);
    const head = letters.splice(0, isNumber(value) ? 0 : Math.ceil(letters.length / 2)).join('');
    const tail = letters.join('');
    // It grows, so that a page which is arbitrary but steady for each value cannot pass by chance.
    const gap = ' '.repeat(1 + Math.floor(turn / 2));
    const rest = `${quote}${gap}${quote}${tail}`;
    // A dot makes another value of the same words, so a page that only repeats it shows no difference.
    if (turn % 2 === 1) return isTrue ? value : `${head}.${rest}`;
    if (isTrue) return head + rest;
    return head ? `${head}${quote}${quote}${gap}${tail}` : `${quote}${tail}${quote}${gap}`;
  },
});

/**
 * In a list or a call, as in `IN (lower('a'))`, AND turns a number into 1, and a word into 0, which MySQL takes to
 * equal every word. Even a GET may write, so the guards look for MySQL, and for such places in other databases. A
 * request that is likely to write gets AND only after 1.
 */
export function pairsFor(value: string, isLookup: boolean): Pair[] {
  const asNumber = isNumber(value) ? [PRODUCT] : [];
  if (!isLookup && !isNumber(value)) return [];
  // An empty value has no parts, and only a search gets one.
  const keeping = [...asNumber, ...(value ? QUOTES.map(inParts) : [])];
  // To MySQL, a value with an empty string beside it is that value, however deep it stands.
  const forMysql = (quote: string) => (value ? [`${value}${quote} ${quote}`] : []);
  if (value === '1') return [...keeping, ...QUOTES.map((quote) => condition(quote, forMysql(quote)))];
  if (!isLookup) return keeping;

  const inBrackets = (quote: string) =>
    condition(quote, [...forMysql(quote), `${value}${quote}),(${quote}${value}`], [')', '(']);
  const inString = (quote: string) => {
    const { guards, valueFor } = inBrackets(quote);
    return condition(quote, [...guards, `${value}${quote},${quote}${value}`, valueFor(value, true)]);
  };
  return [...keeping, inBrackets("'"), ...QUOTES.map(inString)];
}

export const isNumber = (value: string): boolean => /^\d{1,18}$/.test(value);

/** A value of the app's own that has one of these could, once a quote has ended the string, cut the query short. */
export const isSafeToExtend = (value: string): boolean =>
  value.length <= 200 && !/['"\\;#]|--|\/\*/.test(value);
