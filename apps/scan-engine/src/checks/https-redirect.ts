import type { HttpClient } from '../http/client.js';
import { isSuccess, type Page } from '../http/page.js';
import { isGone } from '../replies/answers.js';
import { revisitPage } from '../revisits/revisit-page.js';
import { isCleartext } from '../urls.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'missing-https-redirect',
  title: 'The site is served over plain HTTP',
  scope: 'site',
  cweId: 'CWE-319',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:L/A:N',
  description:
    'A request over plain HTTP is answered, not sent on to HTTPS, so anyone on the network can read and change the traffic.',
  remediation: 'Answer every plain HTTP request with a 301 to the same URL over HTTPS.',
};

export const httpsRedirect: Check = {
  name: 'HTTPS redirect',
  rules: [RULE],
  usesPlainHttpUrl: true,
  survivesLogin: () => true,

  // A target that is itself plain HTTP shows the answer on every page.
  inspect: (page) => (isCleartext(page.url) ? judge(page) : []),

  async *probe({ client, scope: { plainHttpUrl: url }, revisits }) {
    if (url && !revisits.has({ rule: RULE, url })) yield* await tryPlainPort(client, url);
  },

  async revisit(location, context) {
    const { url } = location;
    if (url.origin !== context.scope.start.origin) return (await tryPlainPort(context.client, url))[0];
    const verdict = await revisitPage(location, context);
    const isSentOn = context.observer.visitOf(url)?.redirectsTo?.protocol === 'https:';
    return isSentOn ? { url, sightings: [], covered: [RULE], needsNoApp: true } : verdict;
  },
};

async function tryPlainPort(client: HttpClient, url: URL): Promise<Verdict[]> {
  const { value: page, failure } = await client.tryGet(url);
  // A port that is closed, or that no longer has the site, serves nothing in the clear.
  const servesNothing = page ? isGone(page) : failure.code === 'ECONNREFUSED';
  if (servesNothing) return [{ url, sightings: [], covered: [RULE] }];
  return page ? judge(page) : [];
}

function judge(page: Page): Verdict[] {
  const { url } = page;
  if (page.redirectsTo?.protocol === 'https:')
    return [{ url, sightings: [], covered: [RULE], needsNoApp: true }];
  // An error serves nothing, and a redirect within HTTP may yet end at HTTPS.
  if (!isSuccess(page)) return [];

  const problem = `The request over plain HTTP was answered with ${page.status}, not with a redirect.`;
  const step = 'See that there is no Location header that leads to HTTPS.';
  return [{ url, sightings: sightingsOf(RULE, url, [problem], step), covered: page.isWhole ? [RULE] : [] }];
}
