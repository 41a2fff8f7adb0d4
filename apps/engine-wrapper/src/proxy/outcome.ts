import {
  MAX_LINKS_OF_SIGN_IN_PAGE,
  type Observation,
  observe,
  type Reply,
  SIGN_IN,
  SIGN_IN_PAGE,
  wordsOf,
} from '@sortie/engine-kit';
import { readPage } from './page.js';

// When in doubt, a reply is no answer: a false "fixed" costs more than "not retested".

/**
 * `rejected`: the app turned the input down. `barred`: a login or a denial stands in the way.
 * `broken`: a 500. `failed`: anything else that shows nothing. `refused`: the guard did not send it.
 */
export type Outcome =
  | 'served'
  | 'gone'
  | 'rejected'
  | 'redirected'
  | 'barred'
  | 'broken'
  | 'failed'
  | 'refused';

export interface Verdict {
  outcome: Outcome;
  redirectsTo?: URL;
  /** The names of the cookies that the reply set. */
  cookies?: string[];
}

const DENIAL =
  /\b(denied|forbidden|(un|not )authori[sz]ed|request (blocked|rejected)|session (has )?expired)\b/;
const OUTAGE = /\b(maintenance|unavailable|offline|bad gateway)\b/;

const OUTCOME_OF_STATUS = new Map<number, Outcome>([
  [400, 'rejected'],
  [404, 'gone'],
  [405, 'rejected'],
  [410, 'gone'],
  [422, 'rejected'],
  [500, 'broken'],
]);

export function verdictOn(url: URL, reply: Reply): Verdict {
  const { status, headers, isWhole } = reply;
  if (status === 401 || status === 403) return { outcome: 'barred' };
  if (!isWhole) return { outcome: 'failed' };
  if (status >= 300 && status < 400) return verdictOnRedirect(url, headers.get('location'));

  const outcome = status >= 200 && status < 300 ? 'served' : (OUTCOME_OF_STATUS.get(status) ?? 'failed');
  const cookies = headers.getSetCookie().map((line) => line.replace(/=.*/s, '').trim());
  return { outcome: obstacleIn(url, reply) ?? outcome, cookies };
}

export function observationOf(url: URL, reply: Reply): Observation {
  const { outcome, redirectsTo } = verdictOn(url, reply);
  const isLogin = redirectsTo
    ? SIGN_IN.test(wordsOf(redirectsTo.pathname))
    : readPage(reply).hasPasswordField;
  // An error's own words, such as "Forbidden", say only what its status does.
  const isInTheWay = reply.status < 400 && (outcome === 'barred' || outcome === 'failed');
  return observe(url, reply, {
    redirectsTo,
    obstacle: isInTheWay ? (isLogin ? 'login' : 'notice') : undefined,
  });
}

function verdictOnRedirect(url: URL, location: string | null): Verdict {
  const redirectsTo = location === null ? null : URL.parse(location, url.href);
  if (!redirectsTo) return { outcome: 'failed' };

  const words = wordsOf(redirectsTo.pathname);
  if (redirectsTo.origin !== url.origin || SIGN_IN.test(words) || DENIAL.test(words)) {
    return { outcome: 'barred', redirectsTo };
  }
  return { outcome: OUTAGE.test(words) ? 'failed' : 'redirected', redirectsTo };
}

/** Apps and firewalls often give a login form or a notice with a 200. */
function obstacleIn(url: URL, reply: Reply): Outcome | undefined {
  const { headings, hasPasswordField, links, refreshes } = readPage(reply);
  const words = wordsOf(headings);
  const isSignInForm = hasPasswordField && (links <= MAX_LINKS_OF_SIGN_IN_PAGE || SIGN_IN.test(words));
  if (DENIAL.test(words) || (isSignInForm && !SIGN_IN_PAGE.test(url.pathname))) return 'barred';
  return refreshes || OUTAGE.test(words) ? 'failed' : undefined;
}
