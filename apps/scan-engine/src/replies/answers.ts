import { MAX_LINKS_OF_SIGN_IN_PAGE, SIGN_IN, SIGN_IN_PAGE, wordsOf } from '@sortie/engine-kit';
import { isSuccess, type Page } from '../http/page.js';
import { headingsOf, isPasswordField } from '../markup/html.js';
import type { Rule, Sighting, Verdict } from '../verdicts/verdict.js';

// Which replies count as coverage. When in doubt, none does: a false "fixed" costs more than "not retested".

/** An app that rejects an input or has no such page has answered; one that bars the way or broke has not. */
const CONSIDERED_REFUSALS = new Set([400, 404, 410, 422]);

export const isSignInPage = (url: URL): boolean => SIGN_IN_PAGE.test(url.pathname);

/** Whether a login stands in for the page that was asked for. At its own URL, a login page is no wall. */
export function isSignInWall({ url, redirectsTo, html }: Page): boolean {
  if (redirectsTo) {
    const isSignInHost = redirectsTo.host !== url.host && SIGN_IN.test(wordsOf(redirectsTo.hostname));
    return isSignInHost || SIGN_IN.test(wordsOf(redirectsTo.pathname));
  }
  if (isSignInPage(url) || !html?.tags.some(isPasswordField)) return false;
  return (
    headingsOf(html).some((heading) => SIGN_IN.test(wordsOf(heading))) ||
    html.tags.filter(({ name }) => name === 'a').length <= MAX_LINKS_OF_SIGN_IN_PAGE
  );
}

export const isRefusal = ({ status }: Page): boolean => CONSIDERED_REFUSALS.has(status);

export const isDenied = ({ status }: Page): boolean => status === 401 || status === 403;

export const isTurnedAway = (page: Page): boolean =>
  isDenied(page) || isSignInWall(page) || isDenialNotice(page);

export const leavesOrigin = ({ url, redirectsTo }: Page): boolean =>
  redirectsTo !== undefined && redirectsTo.origin !== url.origin;

/** The same path at another origin: the page has moved, with whatever is wrong with it. */
const isForwarded = (page: Page): boolean =>
  leavesOrigin(page) && page.redirectsTo?.pathname.endsWith(page.url.pathname) === true;

/** Errors and redirects may come from a proxy whose app is down, or has moved. */
export const showsAppIsUp = (page: Page): boolean =>
  isSuccess(page) && !leavesOrigin(page) && !isOutageNotice(page);

/** Whether the app itself dealt with the request, if only to turn it down. */
export const isAnswer = (page: Page): boolean =>
  page.isWhole &&
  (page.status < 400 || isRefusal(page)) &&
  !isSignInWall(page) &&
  !isDenialNotice(page) &&
  !isForwarded(page) &&
  !isOutageNotice(page);

/** Whether this is the very page that was asked for, all of it. */
export const isServed = (page: Page): boolean => isSuccess(page) && isAnswer(page);

/** Whether there is no such page. Like all coverage, that counts only once the app has been seen up. */
export const isGone = (page: Page): boolean => (page.status === 404 || page.status === 410) && isAnswer(page);

/** The verdict of rules that any page of the site could break. */
export function verdictOn(page: Page, rules: readonly Rule[], sightings: Sighting[]): Verdict {
  const isCovered = page.status < 400 && isAnswer(page);
  return { url: page.url, sightings, covered: isCovered ? rules : [], isIncidental: !isCovered };
}

// Apps and firewalls often give these with a 200 or a redirect, so the status does not show them.

const noticeBy =
  ({ path, heading }: { path: RegExp; heading: RegExp }) =>
  ({ redirectsTo, html }: Page): boolean => {
    if (redirectsTo) return path.test(redirectsTo.pathname);
    return html !== undefined && headingsOf(html).some((text) => heading.test(text));
  };

/** Whether a reply says that the app is down. */
export const isOutageNotice = noticeBy({
  path: /\/((maintenance|unavailable|offline)(\.\w+)?|50[0234x]\.html?)\/?$/i,
  heading:
    /\b((down for|under|undergoing|scheduled) maintenance|maintenance mode|(service|temporarily) unavailable|bad gateway)\b/i,
});

/** Whether a reply bars the way in words. */
export const isDenialNotice = noticeBy({
  path: /\/((access[-_]?)?denied|forbidden|unauthori[sz]ed|40[13])(\.\w+)?\/?$/i,
  heading:
    /^\W*(40[13]\W+)?((access|permission) denied|forbidden|(un|not )authori[sz]ed|request (blocked|rejected)|session (has )?expired)\b/i,
});
