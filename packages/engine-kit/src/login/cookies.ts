import { unescape } from 'node:querystring';
import type { Credentials } from '@sortie/contracts';
import { looksRandom } from '@sortie/domain';
import { Cookie, type CookieJar } from 'tough-cookie';
import { isSecretCookie } from './session-cookies.js';

export const headerOf = (cookies: Cookie[]): string =>
  cookies.map((cookie) => cookie.cookieString()).join('; ');

/** Without the quotes and escapes that it travels in. */
export const plainValueOf = ({ value }: Cookie): string => unescape(value.replace(/^"(.*)"$/, '$1'));

/**
 * The cookies for every later request. An engine gets one header for the whole origin, so a cookie for another path
 * is in it too, unless one with its name applies at `url`.
 */
export function sessionCookies(jar: CookieJar, url: string): Cookie[] {
  const here = jar.getCookiesSync(url);
  const all = jar.getCookiesSync(url, { allPaths: true });
  return [...here, ...all.filter(({ key }) => !here.some((cookie) => cookie.key === key))];
}

/** The values that may hold the session. */
export function secretsOf(cookies: Cookie[]): string[] {
  const likely = cookies.filter((cookie) => isSecretCookie(cookie.key, plainValueOf(cookie)));
  return likely.length > 0 ? likely.map(plainValueOf) : cookies.map(plainValueOf).filter(looksRandom);
}

export const parseCookies = (lines: string[]): Cookie[] => lines.flatMap((line) => Cookie.parse(line) ?? []);

/** The new values that a reply gives to session cookies, as some apps do each time. They are secret too. */
export function reissuedSecrets(credentials: Credentials | undefined, headers: Headers): string[] {
  const sent = parseCookies(credentials?.headers.cookie?.split(';') ?? []);
  if (sent.length === 0) return [];
  const issued = parseCookies(headers.getSetCookie()).filter((cookie) => cookie.TTL() > 0);
  const known = secretsOf(sent);
  const now = new Map([...sent, ...issued].map((cookie) => [cookie.key, cookie]));
  return secretsOf([...now.values()]).filter((value) => !known.includes(value));
}
