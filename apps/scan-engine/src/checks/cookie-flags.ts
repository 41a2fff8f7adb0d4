import type { Page } from '../http/page.js';
import { verdictOn } from '../judging/answers.js';
import type { Check, Rule, Verdict } from '../judging/check.js';
import { MASK } from '../judging/evidence.js';
import { suggestsSession } from '../judging/session-cookies.js';
import { curlStep } from '../judging/steps.js';

interface Cookie {
  name: string;
  value: string;
  attributes: string[];
}

interface CookieRule extends Rule {
  flag: RegExp;
}

const SECURE: CookieRule = {
  id: 'cookie-without-secure',
  title: 'Session cookie without Secure',
  scope: 'site',
  cweId: 'CWE-614',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  description: 'Browsers also send this cookie over plain HTTP, where anyone on the network can copy it.',
  remediation: 'Set the cookie with the `Secure` attribute.',
  flag: /^secure$/i,
};

const HTTP_ONLY: CookieRule = {
  id: 'cookie-without-httponly',
  title: 'Session cookie without HttpOnly',
  scope: 'site',
  cweId: 'CWE-1004',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
  description: 'Scripts can read this cookie, so an injected one could carry the session away.',
  remediation: 'Set the cookie with the `HttpOnly` attribute.',
  flag: /^httponly$/i,
};

const SAME_SITE: CookieRule = {
  id: 'cookie-without-samesite',
  title: 'Session cookie without SameSite',
  scope: 'site',
  cweId: 'CWE-1275',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
  description:
    'Some browsers send this cookie with requests that other sites make, which helps request forgery.',
  remediation: 'Set the cookie with `SameSite=Lax` or `SameSite=Strict`.',
  // An explicit None is a decision, which embedded apps and single sign-on need.
  flag: /^samesite\s*=\s*(lax|strict|none)$/i,
};

const MAX_COOKIES = 50;

export const cookieFlags: Check = {
  name: 'cookie flags',
  rules: [SECURE, HTTP_ONLY, SAME_SITE],
  inspect: (page) =>
    page.headers
      .getSetCookie()
      .slice(0, MAX_COOKIES)
      .flatMap((header) => parseCookie(header) ?? [])
      .filter(looksLikeSession)
      .map((cookie) => judge(cookie, page)),
};

function judge({ name, attributes }: Cookie, page: Page): Verdict {
  // Over plain HTTP the weakness is the transport, which another check reports.
  const rules = page.url.protocol === 'https:' ? [SECURE, HTTP_ONLY, SAME_SITE] : [HTTP_ONLY, SAME_SITE];
  const sightings = rules
    .filter(({ flag }) => !attributes.some((attribute) => flag.test(attribute)))
    .map((rule) => ({
      rule,
      evidence: `Set-Cookie: ${[`${name}=${MASK}`, ...attributes].join('; ')}`,
      reproduction: [curlStep(page.url), 'Read the attributes of the Set-Cookie header.'],
    }));
  return { ...verdictOn(page, rules, sightings), parameter: name };
}

const KNOWN_ATTRIBUTE = /^(secure|httponly|partitioned)$|^(samesite|path|domain|max-age|expires)\s*=/i;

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

function looksLikeSession({ name, value, attributes }: Cookie): boolean {
  const isDeletion =
    ['', '""', 'deleted'].includes(value) || attributes.some((a) => /^max-age=[0-]/i.test(a));
  return !isDeletion && suggestsSession(name, value);
}
