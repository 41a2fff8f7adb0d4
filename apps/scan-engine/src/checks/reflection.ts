import type { Tag } from '@sortie/engine-kit';
import type { Parameter } from '../crawl/surface.js';
import { isShown, isSuccess } from '../http/page.js';
import { probeParameters, revisitParameter } from '../revisits/revisit-parameter.js';
import { endOf, type Trail } from '../revisits/visits.js';
import { withParameter } from '../urls.js';
import { curlStep } from '../verdicts/evidence.js';
import {
  type Attempt,
  doubtAboutAttempts,
  doubtAboutStaticPage,
  markerFor,
} from '../verdicts/parameter-replies.js';
import {
  isInScript,
  markupTrial,
  plainValueOf,
  type Trial,
  trialsFor,
} from '../verdicts/reflection-trials.js';
import type { Rule, Sighting, Verdict } from '../verdicts/verdict.js';
import type { AppContext, Check } from './check.js';

const RULE: Rule = {
  id: 'unescaped-reflection',
  title: 'A parameter is written into the page unescaped',
  scope: 'page',
  cweId: 'CWE-79',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  description:
    'The value becomes part of the markup or of a script, so a crafted link can change the page and, unless a Content Security Policy stops it, run a script as the visitor. The scan showed this with an inert marker and ran nothing.',
  remediation:
    'Escape the value for the place where it is written, best by a template engine that always does. In a script or event handler, HTML escaping is not enough: pass the value in a data attribute. In a link, allow only http and https URLs.',
};

export const reflection: Check = {
  name: 'reflection',
  rules: [RULE],
  probe: probeParameters(RULE, tryParameter),
  async revisit(known, context) {
    const verdict = await revisitParameter(tryParameter)(known, context);
    return verdict && isSentHome(await context.visits.trailFrom(known.url))
      ? { ...verdict, covered: [], doubt: `${known.url.pathname} now leads to the start page.` }
      : verdict;
  },
};

/** Apps send a visitor who may not see a page to their start page, and the page then never writes the value. */
function isSentHome(trail: Trail): boolean {
  const { pathname, search } = endOf(trail).url;
  return trail[0].url.pathname !== '/' && pathname === '/' && search === '';
}

async function tryParameter(context: AppContext, parameter: Parameter): Promise<Verdict | undefined> {
  const { url, name } = parameter;
  const marker = markerFor(parameter);
  const attempts: Attempt[] = [];

  const send = async (value: string): Promise<Tag[]> => {
    const page = await context.client.get(withParameter(url, name, value));
    attempts.push({ value, page, isHarmless: value === plainValueOf(marker) });
    return page && isShown(page) ? (page.html?.tags ?? []) : [];
  };
  const verdict = async (sighting: Sighting | undefined, isConclusive = true): Promise<Verdict> => {
    const location = { url, method: 'GET', parameter: name } as const;
    if (sighting) return { ...location, sightings: [sighting], covered: [RULE] };

    let doubt = await doubtAboutAttempts(parameter, attempts, context);
    if (context.isRevisit) doubt ??= await doubtAboutStaticPage(parameter, attempts, context);
    if (!isConclusive)
      doubt ??= `${url.pathname} writes ${name} where the scan cannot show it to be harmless.`;
    return { ...location, sightings: [], covered: doubt ? [] : [RULE], doubt };
  };

  const markup = markupTrial(marker);
  const withMarkup = await send(markup.value);
  const first = attempts[0]?.page;
  if (!first) return undefined;
  const inMarkup = sightingOf(markup, withMarkup, parameter);
  if (inMarkup || (isSuccess(first) && !first.html)) return verdict(inMarkup);

  const withPlainValue = await send(plainValueOf(marker));
  const { trials, isConclusive } = trialsFor(marker, withPlainValue);
  for (const trial of trials) {
    const sighting = sightingOf(trial, await send(trial.value), parameter);
    if (sighting) return verdict(sighting);
  }
  // No trial was made for a script that only some values reach.
  const isUntried = isInScript(marker, withMarkup) && !isInScript(marker, withPlainValue);
  return verdict(undefined, isConclusive && !isUntried);
}

function sightingOf({ value, effectOn }: Trial, tags: Tag[], parameter: Parameter): Sighting | undefined {
  const { url, name } = parameter;
  const effect = effectOn(tags);
  if (!effect) return undefined;
  return {
    rule: RULE,
    evidence: `Sent ${name}=${value}\n${effect}`,
    reproduction: [
      curlStep(withParameter(url, name, value)),
      `Find ${markerFor(parameter)} in the page, and see that it is not escaped for the place where it stands.`,
    ],
  };
}
