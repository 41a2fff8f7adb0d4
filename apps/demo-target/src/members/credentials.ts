import type { Visit } from '../route.js';
import { MEMBER_KEYS } from './logins.js';

export const SESSION_COOKIE = 'fernleaf_member';

export function cookieOf({ headers }: Visit, name: string): string | undefined {
  const pairs = headers.cookie?.split(';').map((pair) => pair.trim());
  return pairs?.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

const authorizationOf = ({ headers }: Visit, scheme: string): string | undefined =>
  headers.authorization?.startsWith(`${scheme} `)
    ? headers.authorization.slice(scheme.length + 1)
    : undefined;

/** What may be a session: the form login's cookie, or the JSON login's token. */
export const sessionOf = (visit: Visit): string | undefined =>
  cookieOf(visit, SESSION_COOKIE) ?? authorizationOf(visit, 'Bearer');

/** The one of `MEMBER_KEYS` that a request carries, as it was sent. */
export function keyOf(visit: Visit): string | undefined {
  const { bearer, basic, cookie, apiKeyInHeader, apiKeyInQuery, header } = MEMBER_KEYS;
  const sentAndExpected = [
    [authorizationOf(visit, 'Bearer'), bearer.token],
    [authorizationOf(visit, 'Basic'), btoa(`${basic.username}:${basic.password}`)],
    [cookieOf(visit, cookie.name), cookie.value],
    [visit.headers[apiKeyInHeader.name], apiKeyInHeader.value],
    [visit.url.searchParams.get(apiKeyInQuery.name), apiKeyInQuery.value],
    [visit.headers[header.name], header.value],
  ] as const;
  return sentAndExpected.find(([sent, expected]) => sent === expected)?.[1];
}
