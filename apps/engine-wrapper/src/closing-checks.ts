import type { Engagement } from './engagement.js';
import { type Verdict, verdictOn } from './proxy/outcome.js';
import { refusalOf } from './proxy/refusals.js';

const MAX_REDIRECTS = 5;

/** Whether the app was there to be tested, and under the login if there is one. Warns of a lost login. */
export async function sawTheApp(engagement: Engagement): Promise<boolean> {
  const { traffic, login } = engagement;
  await login?.confirm();
  if (traffic.hasServed && !login?.isUnchecked) return true;

  // A tool that only probes for files may rightly have met nothing but 404s.
  const { outcome } = await visitStart(engagement);
  if (login?.isUnchecked && outcome === 'barred') await login.lose('the start page asks for a login');
  return traffic.hasServed || outcome === 'served';
}

async function visitStart({ rules, send, login }: Engagement): Promise<Verdict> {
  let url = rules.start;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    if (refusalOf({ method: 'GET', url, path: url.pathname + url.search, headers: {} }, rules)) break;
    const request = { url, headers: {} };
    const reply = await send(login?.session.authorize(request) ?? request).catch(() => undefined);
    if (!reply) break;

    const verdict = verdictOn(url, reply);
    if (verdict.outcome !== 'redirected' || !verdict.redirectsTo) return verdict;
    url = verdict.redirectsTo;
  }
  return { outcome: 'failed' };
}
