import type { IncomingHttpHeaders } from 'node:http';
import type { Credentials } from '@sortie/contracts';
import { ACCEPT_ENCODING } from '@sortie/guarded-http';

/** These describe one connection or one encoding of the body, and the guard makes its own. */
const NOT_PASSED_ON =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length)$/i;

export function headersToSend(
  received: IncomingHttpHeaders,
  credentials: Credentials | undefined,
): Record<string, string> {
  const own = Object.entries(received)
    .filter(([name]) => !NOT_PASSED_ON.test(name))
    .map(([name, value = '']): [string, string] => [name, String(value)]);
  const cookie = credentials?.headers.cookie;
  return {
    ...Object.fromEntries(own),
    'accept-encoding': ACCEPT_ENCODING,
    ...credentials?.headers,
    ...(cookie && { cookie: withOtherCookies(cookie, received.cookie) }),
  };
}

/** The client keeps the cookies that the app has given it, but for those of the session. */
function withOtherCookies(session: string, clients = ''): string {
  const nameOf = (pair: string) => pair.replace(/=.*/s, '').trim();
  const taken = new Set(['', ...session.split(';').map(nameOf)]);
  const others = clients.split(';').filter((pair) => !taken.has(nameOf(pair)));
  return [session, ...others.map((pair) => pair.trim())].join('; ');
}

/** In the app's own spelling and order, which some checks look at. The body is passed on unpacked. */
export const headersToReturn = (raw: string[]): [name: string, value: string][] =>
  raw.flatMap((name, index): [string, string][] =>
    index % 2 === 1 || NOT_PASSED_ON.test(name) || /^content-encoding$/i.test(name)
      ? []
      : [[name, raw[index + 1] ?? '']],
  );
