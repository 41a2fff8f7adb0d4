import { whatWasSeen } from '@sortie/engine-kit';
import type { Endpoint } from '../crawl/surface.js';
import { isSuccess, type Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isDenied, isGone, isServed } from '../replies/answers.js';
import { ifPageIsOwn } from '../revisits/revisit-page.js';
import { endOf } from '../revisits/visits.js';
import { curlStep } from '../verdicts/evidence.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { AppContext, Check } from './check.js';

interface OriginRule extends Rule {
  origin: string;
}

const RULES: OriginRule[] = [
  {
    id: 'cors-reflected-origin',
    title: "Any site can read responses with the visitor's credentials",
    scope: 'site',
    cweId: 'CWE-942',
    cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:L/A:N',
    description:
      'The server trusts whichever origin asks, and allows credentials. A page on any site can call it as a signed-in visitor and read the reply.',
    remediation: 'Compare the Origin header with a fixed list of whole origins before you echo it.',
    origin: 'https://sortie.invalid',
  },
  {
    id: 'cors-null-origin',
    title: "The null origin can read responses with the visitor's credentials",
    scope: 'site',
    cweId: 'CWE-942',
    cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:L/A:N',
    description:
      'The server trusts the origin "null", and allows credentials. Any site can take on that origin in a sandboxed frame.',
    remediation: 'Remove `null` from the allowed origins.',
    origin: 'null',
  },
];

export const cors: Check = {
  name: 'CORS',
  rules: RULES,
  probe: (context) =>
    context.client.inBatches(
      context.surface.endpoints.items
        .flatMap((endpoint) => RULES.map((rule) => ({ endpoint, rule })))
        .filter(({ endpoint: { url }, rule }) => !context.revisits.has({ rule, url })),
      ({ endpoint, rule }) => tryOrigin(context, endpoint, rule),
    ),

  async revisit({ rule: { id }, url }, context) {
    const rule = RULES.find((candidate) => candidate.id === id);
    const end = endOf(await context.visits.trailFrom(url));
    const verdict =
      rule && (await tryOrigin(context, { url: end.url, isGuarded: end.outcome === 'denied' }, rule));
    return verdict && ifPageIsOwn({ ...verdict, url }, context);
  },

  // It may have been seen on a 401 in the first place.
  survivesLogin: (url, app) => !app.wasServed(url),

  alsoRetestAt: (_, home) => [home.url],
};

async function tryOrigin(
  context: AppContext,
  { url, isGuarded }: Endpoint,
  rule: OriginRule,
): Promise<Verdict | undefined> {
  const { client } = context;
  const headers = { Origin: rule.origin };
  const page = await client.get(url, { headers });
  if (!page) return undefined;

  // Without credentials, and so with `*`, another site reads only what anyone could.
  const allowsOrigin =
    page.headers.get('access-control-allow-origin') === rule.origin &&
    page.headers.get('access-control-allow-credentials') === 'true';
  const isTrusted = allowsOrigin && (isSuccess(page) || (isGuarded && isDenied(page)));
  const caveat = isDenied(page)
    ? `\nSeen on a ${page.status} response. What a signed-in visitor gets was not seen.`
    : '';
  const sighting = {
    rule,
    evidence: `Access-Control-Allow-Origin: ${rule.origin}\nAccess-Control-Allow-Credentials: true${caveat}`,
    reproduction: [curlStep(url, headers), 'See that the response allows that origin, with credentials.'],
  };
  const sightings = isTrusted ? [sighting] : [];
  // A login often comes before the code that adds these headers, so their absence from its refusal proves nothing.
  if (isGuarded) return { url, sightings, covered: [], isIncidental: true };

  // If even the 404 allows the origin, the setting has outlived the endpoint.
  if (isGone(page)) return { url, sightings, covered: allowsOrigin ? [] : [rule] };

  // This URL is not guarded, so a 403 is a refusal of the origin, unless the scan is now shut out.
  const plain = page.status === 403 ? await client.get(url) : page;
  if (!plain || !isServed(plain)) return { url, sightings, covered: [] };
  const doubt = isTrusted ? undefined : await doubtAbout(plain, context);
  return { url, sightings, covered: doubt ? [] : [rule], doubt };
}

/** Neither a firewall that stops a strange origin nor a cache that ignores it shows what the app would allow. */
async function doubtAbout(page: Page, { app, observer, isRevisit }: AppContext): Promise<string | undefined> {
  const [seen, ordinary] = [observationOf(page), await observer.look(page.url)];
  if (isRevisit && seen.isCached) return `${page.url.pathname} was answered from a cache.`;
  if (await app?.ownsProbeAnswer(seen, ordinary)) return undefined;
  return `To another origin, ${whatWasSeen(seen)}, which is not the page itself.`;
}
