import type { Parameter } from '../crawl/surface.js';
import { probeParameters, revisitParameter } from '../revisits/revisit-parameter.js';
import { withParameter } from '../urls.js';
import { curlStep } from '../verdicts/evidence.js';
import {
  type Attempt,
  doubtAboutAttempts,
  doubtAboutStaticRedirect,
  markerFor,
} from '../verdicts/parameter-replies.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { AppContext, Check } from './check.js';

const RULE: Rule = {
  id: 'open-redirect',
  title: 'A parameter redirects to any site',
  scope: 'page',
  cweId: 'CWE-601',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:N/I:L/A:N',
  description: 'A link that shows this trusted site can take a visitor to any other, which helps phishing.',
  remediation:
    "Resolve the value against the site's own URL, and redirect only if the origin is unchanged or on a fixed list.",
};

/** The last two get past a test that the value starts with a slash. */
const PREFIXES = ['https://', '//', '/\\'];

export const openRedirects: Check = {
  name: 'open redirects',
  rules: [RULE],
  probe: probeParameters(RULE, tryForeignHost),
  revisit: revisitParameter(tryForeignHost),
};

async function tryForeignHost(context: AppContext, parameter: Parameter): Promise<Verdict> {
  const { url, name } = parameter;
  const location = { url, method: 'GET', parameter: name } as const;
  // `.invalid` is reserved, so even a visitor who follows the steps arrives nowhere.
  const host = `${markerFor(parameter)}.invalid`;
  const attempts: Attempt[] = [];

  for (const prefix of PREFIXES) {
    const value = `${prefix}${host}/`;
    const probeUrl = withParameter(url, name, value);
    const page = await context.client.get(probeUrl);
    attempts.push({ value, page });

    if (page?.redirectsTo?.hostname === host) {
      const sighting = {
        rule: RULE,
        evidence: `With ${name}=${value} the ${page.status} response redirects to ${page.redirectsTo.origin}.`,
        reproduction: [curlStep(probeUrl), `See that the response leads to ${host}.`],
      };
      return { ...location, sightings: [sighting], covered: [RULE] };
    }
  }
  let doubt = await doubtAboutAttempts(parameter, attempts, context);
  if (context.isRevisit) doubt ??= await doubtAboutStaticRedirect(parameter, attempts, context);
  return { ...location, sightings: [], covered: doubt ? [] : [RULE], doubt };
}
