import { isSuccess, type Page } from '../http/page.js';
import { isAnswer, isDenied, isGone, isServed, isSignInWall, leavesOrigin } from '../replies/answers.js';
import { cookiesOf, showsEveryCookie } from '../replies/cookies.js';
import type { Verdict } from '../verdicts/verdict.js';

/** What is remembered of a page once its body has been freed. */
export interface Visit {
  url: URL;
  /** `login` is a password form, which may be the page itself or stand in its place. */
  outcome: 'served' | 'redirected' | 'gone' | 'login' | 'denied' | 'failed';
  /** Where it redirects to, within the origin. */
  next?: URL;
  /** What inspecting it covered. */
  coverage: Pick<Verdict, 'parameter' | 'covered'>[];
  /** Undefined when the reply may not show them all. */
  cookieNames?: string[];
}

export const failedVisit = (url: URL): Visit => ({ url, outcome: 'failed', coverage: [] });

export function toVisit(page: Page, verdicts: Verdict[]): Visit {
  const outcome = outcomeOf(page);
  return {
    url: page.url,
    outcome,
    next: outcome === 'redirected' && !leavesOrigin(page) ? page.redirectsTo : undefined,
    coverage: verdicts.map(({ parameter, covered }) => ({ parameter, covered })),
    cookieNames: showsEveryCookie(page) ? cookiesOf(page).map(({ name }) => name) : undefined,
  };
}

function outcomeOf(page: Page): Visit['outcome'] {
  if (isGone(page)) return 'gone';
  if (isDenied(page)) return 'denied';
  if (page.redirectsTo && page.status < 400 && isAnswer(page)) return 'redirected';
  if (!page.redirectsTo && isSuccess(page) && page.isWhole && isSignInWall(page)) return 'login';
  return isServed(page) ? 'served' : 'failed';
}
