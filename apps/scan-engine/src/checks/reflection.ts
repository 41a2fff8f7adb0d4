import { inBatches } from '../batches.js';
import type { Parameter } from '../crawl/surface.js';
import type { HttpClient } from '../http/client.js';
import { isAnswer } from '../judging/answers.js';
import type { Check, Rule, Verdict } from '../judging/check.js';
import { markerFor } from '../judging/marker.js';
import { curlStep } from '../judging/steps.js';
import { keywordOf, type Tag } from '../markup/tags.js';
import { withParameter } from '../urls.js';

const RULE: Rule = {
  id: 'unescaped-reflection',
  title: 'A parameter is written into the page unescaped',
  scope: 'page',
  cweId: 'CWE-79',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  description:
    'The value becomes part of the markup, so a crafted link can change the page and, unless a Content Security Policy stops it, run a script as the visitor. The scan showed this with an inert marker and ran nothing.',
  remediation:
    'Escape the value for the place where it is written, best by a template engine that always does.',
};

export const reflection: Check = {
  name: 'reflection',
  rules: [RULE],
  probe: ({ client, surface }) =>
    inBatches(surface.parameters.items, (parameter) => tryMarkup(client, parameter)),
};

async function tryMarkup(client: HttpClient, parameter: Parameter): Promise<Verdict | undefined> {
  const { url, name } = parameter;
  const marker = markerFor(parameter);
  // Leaves an attribute, a comment or a text-only element; adds an attribute and an element that do nothing.
  const value = `${marker}"' ${marker}=1 --></title></textarea></script><${marker}>`;
  const probeUrl = withParameter(url, name, value);
  const page = await client.get(probeUrl);
  if (!page) return undefined;

  // Browsers show neither the body of a redirect nor a download.
  const isShown =
    (page.status < 300 || page.status >= 400) &&
    !/^attachment/i.test(page.headers.get('content-disposition') ?? '');
  const effect = isShown ? page.html?.tags.map((tag) => effectOn(tag, marker)).find(Boolean) : undefined;
  const sightings = effect
    ? [
        {
          rule: RULE,
          evidence: `Sent ${name}=${value}\n${effect}`,
          reproduction: [
            curlStep(probeUrl),
            `Find ${marker} in the page, with its quotes or brackets intact.`,
          ],
        },
      ]
    : [];
  return { url, method: 'GET', parameter: name, sightings, covered: isAnswer(page) ? [RULE] : [] };
}

/** Judged on the parsed page, since the marker's text is harmless where a browser reads it as text. */
function effectOn(tag: Tag, marker: string): string | undefined {
  if (tag.name === marker) return `The page now has a <${marker}> element.`;
  if (tag.attributes.has(marker))
    return `A <${tag.name.slice(0, 50)}> element now has a ${marker} attribute.`;

  const isCode = tag.name === 'script' && /^(|module|.*script)$/.test(keywordOf(tag, 'type'));
  return isCode && tag.text.includes(`${marker}"'`)
    ? 'A script now holds both quotes, unescaped.'
    : undefined;
}
