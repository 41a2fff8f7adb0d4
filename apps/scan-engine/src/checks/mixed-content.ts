import { keywordOf, type Tag } from '@sortie/engine-kit';
import { isSuccess } from '../http/page.js';
import { verdictOn } from '../replies/answers.js';
import { directiveOf, policiesOf } from '../replies/policies.js';
import { isCleartext, resolveUrl, withoutQuery } from '../urls.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'mixed-content',
  title: 'HTTPS pages load content over plain HTTP',
  scope: 'site',
  cweId: 'CWE-319',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
  description:
    'Current browsers block or upgrade such content. In one that does not, anyone on the network can replace it.',
  remediation:
    'Load everything over HTTPS, or add `upgrade-insecure-requests` to the Content Security Policy.',
};

const LOADS_SRC = new Set(['script', 'iframe', 'frame', 'embed', 'img', 'audio', 'video', 'source', 'track']);
const LOADED_LINK = /\b(stylesheet|preload|modulepreload|icon|manifest)\b/;

export const mixedContent: Check = {
  name: 'mixed content',
  rules: [RULE],
  inspect(page) {
    const { html } = page;
    if (!html || !isSuccess(page) || page.url.protocol !== 'https:') return [];
    if (policiesOf(page).some((policy) => directiveOf(policy, 'upgrade-insecure-requests'))) {
      return [verdictOn(page, [RULE], [])];
    }

    const insecure = html.tags.flatMap((tag) => {
      const url = resolveUrl(resourceOf(tag), html.base);
      return url && isCleartext(url) ? `<${tag.name}> loads ${withoutQuery(url)}` : [];
    });
    const step = 'Find the elements that load an http:// URL.';
    return [verdictOn(page, [RULE], sightingsOf(RULE, page.url, insecure, step))];
  },
};

/** What a browser fetches for the tag unasked. An ordinary link is not mixed content. */
function resourceOf(tag: Tag): string | undefined {
  if (tag.name === 'link' && LOADED_LINK.test(keywordOf(tag, 'rel'))) return tag.attributes.get('href');
  if (tag.name === 'object') return tag.attributes.get('data');
  return LOADS_SRC.has(tag.name) ? tag.attributes.get('src') : undefined;
}
