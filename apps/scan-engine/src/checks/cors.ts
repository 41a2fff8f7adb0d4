import type { Endpoint } from '../crawl/surface.js';
import type { HttpClient } from '../http/client.js';
import { isSuccess } from '../http/page.js';
import { isDenied, isGone, isServed } from '../judging/answers.js';
import type { Check, Rule, Verdict } from '../judging/check.js';
import { curlStep } from '../judging/steps.js';
import { endOf } from '../revisit/visits.js';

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
  probe: ({ client, surface, revisits }) =>
    client.inBatches(
      surface.endpoints.items
        .flatMap((endpoint) => RULES.map((rule) => ({ endpoint, rule })))
        .filter(({ endpoint: { url }, rule }) => !revisits.has({ rule, url })),
      ({ endpoint, rule }) => tryOrigin(client, endpoint, rule),
    ),

  async revisit({ rule: { id }, url }, { client, visits }) {
    const rule = RULES.find((candidate) => candidate.id === id);
    const end = endOf(await visits.trailFrom(url));
    const verdict =
      rule && (await tryOrigin(client, { url: end.url, isGuarded: end.outcome === 'denied' }, rule));
    return verdict && { ...verdict, url };
  },

  alsoRetestAt: (_, home) => [home.url],
};

async function tryOrigin(
  client: HttpClient,
  { url, isGuarded }: Endpoint,
  rule: OriginRule,
): Promise<Verdict | undefined> {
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
  return { url, sightings, covered: plain && isServed(plain) ? [rule] : [] };
}
