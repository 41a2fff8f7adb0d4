import type { Page } from '../http/page.js';

export interface Cookie {
  name: string;
  value: string;
  attributes: string[];
}

const MAX_COOKIES = 50;
const KNOWN_ATTRIBUTE = /^(secure|httponly|partitioned)$|^(samesite|path|domain|max-age|expires)\s*=/i;

/** The cookies that a reply sets, as opposed to deletes. */
export const cookiesOf = (page: Page): Cookie[] => allCookiesOf(page).filter((cookie) => !isDeletion(cookie));

export const deletedCookiesOf = (page: Page): Cookie[] => allCookiesOf(page).filter(isDeletion);

const allCookiesOf = ({ headers }: Page): Cookie[] =>
  headers
    .getSetCookie()
    .slice(0, MAX_COOKIES)
    .flatMap((header) => parseCookie(header) ?? []);

/** Whether a cookie that `cookiesOf` lacks is one that the app did not set. Caches drop cookies, and add `Age`. */
export const showsEveryCookie = ({ headers }: Page): boolean =>
  !headers.has('age') && headers.getSetCookie().length <= MAX_COOKIES;

/** One `Cookie` header from several. Of two cookies with one name, the later wins. */
export function mergedCookies(...headers: (string | undefined)[]): string {
  const pairs = headers.flatMap((header) => header?.split(';') ?? []).map((pair) => pair.trim());
  return [...new Map(pairs.filter(Boolean).map((pair) => [pair.split('=')[0], pair])).values()].join('; ');
}

function parseCookie(header: string): Cookie | undefined {
  const [pair = '', ...rest] = header.split(';').map((part) => part.trim());
  const equals = pair.indexOf('=');
  if (equals < 1) return undefined;
  return {
    name: withoutRandomParts(pair.slice(0, equals).trim().slice(0, 200)),
    value: pair.slice(equals + 1).trim(),
    // Anything else may be the tail of a value that holds a semicolon.
    attributes: rest.filter((attribute) => KNOWN_ATTRIBUTE.test(attribute)),
  };
}

/** The name is part of the finding's identity, and some frameworks make a new one for each visit. */
const withoutRandomParts = (name: string): string =>
  name
    .replace(/^(ASPSESSIONID)[A-Z]{8}$/, '$1*')
    .replace(/[a-z\d-]{16,}/gi, (run) => (/\d\D+\d/.test(run) ? '*' : run));

const isDeletion = ({ value, attributes }: Cookie): boolean =>
  ['', '""', 'deleted'].includes(value) || attributes.some((attribute) => /^max-age=[0-]/i.test(attribute));
