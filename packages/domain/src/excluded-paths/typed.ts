/** A line break, a separator with a space after it, or either before what can only start another path. */
const SEPARATOR =
  /[\s,;]*[\r\n][\s,;]*|\s*[,;|]\s+|[\s,;|]+(?=["']?(?:\/|\*+[^\s*,;]|https?:\/\/))|[\s,;]+$/i;
const QUOTES = /^["']|["']$/g;

const WHOLE_URL = /^https?:\/\/[^/?#]*/i;

/** Paths may hold `$`, brackets and dots, as `/$metadata` and `/items(1)` do, but not in these ways. */
const REGULAR_EXPRESSION = /[\\^]|\$$|\.\+|\(\.\*\)|\([^()]*\||[\])][+?{]|\[[^\]]*(a-z|a-f|0-9)/i;

/** The paths in one entry, since people type `/admin, /private` wherever one path is asked for. */
export const splitPaths = (entry: string): string[] =>
  entry
    .trim()
    .split(SEPARATOR)
    .map((path) => path.replace(QUOTES, ''))
    .filter(Boolean);

/** A whole URL gives its path, and a path gains any slash that it lacks. */
export function pathOfEntry(typed: string): string {
  const path = typed.replace(WHOLE_URL, '').replace(/^\.\//, '');
  return /^[/*]/.test(path) ? path : `/${path}`;
}

export const isRegularExpression = (path: string): boolean =>
  REGULAR_EXPRESSION.test(path.replace(WHOLE_URL, ''));

/** Why an entry should be typed again, if it should. A whole URL must be on the host of `scanUrl`. */
export function problemWithEntry(entry: string, scanUrl?: URL): string | undefined {
  const [first = '', ...rest] = splitPaths(entry);
  return [first, ...rest].map((path) => problemWithPath(path, scanUrl)).find(Boolean);
}

function problemWithPath(path: string, scanUrl: URL | undefined): string | undefined {
  if (isRegularExpression(path)) return 'Use * for any text, in place of a regular expression';
  if (path.includes('#')) return 'Name the path that the server is asked for. What follows # is never sent';
  if (!scanUrl || !WHOLE_URL.test(path)) return /^[/*]/.test(path) ? undefined : 'Start the path with / or *';
  return URL.parse(path)?.host === scanUrl.host ? undefined : `Use a path, or a URL on ${scanUrl.origin}`;
}
