import { suggestsSession } from '@sortie/engine-kit';
import type { Page } from '../http/page.js';
import { isSignInPage, verdictOn } from '../replies/answers.js';
import { type Cookie, cookiesOf } from '../replies/cookies.js';
import { coverageOf, ifPageIsOwn, settles } from '../revisits/revisit-page.js';
import { endOf } from '../revisits/visits.js';
import { curlStep, MASK } from '../verdicts/evidence.js';
import type { Rule, RuleLocation, Verdict } from '../verdicts/verdict.js';
import type { Check, RevisitContext } from './check.js';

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

export const judgeCookies = (page: Page): Verdict[] =>
  cookiesOf(page)
    .filter(({ name, value }) => suggestsSession(name, value))
    .map((cookie) => judge(cookie, page));

export const cookieFlags: Check = {
  name: 'cookie flags',
  rules: [SECURE, HTTP_ONLY, SAME_SITE],
  inspect: judgeCookies,
  revisit,
  // The sign-in is where a session's cookie is set.
  survivesLogin: isSignInPage,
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

/** The scan keeps no cookies that pages set, so a page that serves it without setting this one has stopped setting it. */
async function revisit(location: RuleLocation, context: RevisitContext): Promise<Verdict | undefined> {
  const { client, visits, signIn } = context;
  // A GET of the login sets no session, which must not pass for a fix.
  if (location.url.href === signIn?.url.href)
    return signIn.verdicts.find(({ parameter }) => parameter === location.parameter);

  const trail = await visits.trailFrom(location.url);
  // With a session, an app may set a cookie again only when that has grown old.
  const isNoLongerSet =
    !client.sendsCookies &&
    endOf(trail).outcome === 'served' &&
    trail.every(({ cookieNames }) => cookieNames?.every((name) => name !== location.parameter));
  // A browser's sign-in is not judged. It may set the cookie as before, at a URL that looks gone to a GET.
  const telling = client.credentials?.browserSignIn
    ? trail.filter(({ outcome }) => outcome !== 'gone')
    : trail;
  const isSettled = isNoLongerSet || telling.some((visit) => settles(visit, location));
  return ifPageIsOwn(coverageOf(location, isSettled), context);
}
