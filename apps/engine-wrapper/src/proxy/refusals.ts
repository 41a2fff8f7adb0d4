import type { IncomingHttpHeaders } from 'node:http';
import { isExcluded, isInScope } from '@sortie/domain';
import { ENDS_SESSION, methodsOf, namesChange, wordsOf } from '@sortie/engine-kit';

export const REFUSALS = {
  origin: 'to another origin',
  scope: "outside the target's path",
  excluded: 'to an excluded path',
  write: 'that may change data',
  logout: 'that would end the session',
};
export type Refusal = keyof typeof REFUSALS;

export interface Rules {
  start: URL;
  excludePaths: readonly string[];
  allowWrites: boolean;
  isSignedIn: boolean;
}

export interface ToolRequest {
  method: string;
  url: URL;
  /** The path and query as the tool wrote them. A test for path traversal depends on their spelling. */
  path: string;
  headers: IncomingHttpHeaders;
}

const READS = /^(GET|HEAD|OPTIONS)$/i;
const DOT_SEGMENT = /[/\\](\.|%2e){2}/i;

export const isRead = (method: string): boolean => READS.test(method);

/** Why a request may not go to the target, if it may not. */
export function refusalOf(request: ToolRequest, rules: Rules): Refusal | undefined {
  const { start, excludePaths, allowWrites, isSignedIn } = rules;
  const { url, path, headers } = request;
  // One server may hold many sites, and tells them apart by this header.
  const site = URL.parse(`${start.protocol}//${headers.host ?? start.host}`);
  if (url.origin !== start.origin || site?.href !== `${start.origin}/`) return 'origin';

  const readings = readingsOf(request);
  if (readings.some((reading) => isExcluded(reading, excludePaths))) return 'excluded';
  if (!readings.every((reading) => isInScope(reading, start))) return 'scope';

  // The user chose the start URL, so its own words do not count.
  const words = wordsOf(path.startsWith(start.pathname) ? path.slice(start.pathname.length) : path);
  if (isSignedIn && ENDS_SESSION.test(words)) return 'logout';
  // Some apps act on a GET, and a spider follows every link.
  if (!allowWrites && (!methodsOf(request).every(isRead) || namesChange(words))) return 'write';
  return undefined;
}

/** A server may take `#` for part of the path, or choose a route before it resolves `..`. */
function readingsOf({ url, path }: ToolRequest): URL[] {
  const whole = path.replaceAll('#', '%23');
  const [beforeDots = ''] = whole.split(DOT_SEGMENT, 1);
  const spellings = beforeDots === whole || beforeDots.includes('?') ? [whole] : [whole, `${beforeDots}/`];
  return [url, ...spellings.map((spelling) => new URL(url.origin + spelling))];
}
