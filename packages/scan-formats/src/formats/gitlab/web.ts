import { anchorOfText } from '../../results/anchors.js';
import { withoutCardNumbers } from '../../results/card-numbers.js';
import type { Draft } from '../../results/draft.js';
import { isWebUrl } from '../../results/file-path.js';
import { httpMessage, labelled, paragraphs } from '../../results/prose.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { toAlert, toDraft } from '../zap/alert.js';
import { type Identifiers, ZAP_RULE } from './identifiers.js';

/** The names of checks of a server's headers, cookies or TLS. */
const SITE_CHECKS =
  /\bheaders?\b|\bcookies? without\b|\b(?:TLS|SSL|HSTS)\b|Strict-Transport-Security|Content-Security-Policy/i;
/** These are flaws of the page that reads the header or the cookie. */
const PAGE_CHECKS = /injection|splitting|overflow|scripting|authori[sz]ation/i;

/** For DAST and API scans. */
export function webParts(vulnerability: Fields, common: Draft, { primary }: Identifiers): Partial<Draft> {
  const [location, evidence] = [objectOf(vulnerability.location), objectOf(vulnerability.evidence)];
  const [request, summary] = [objectOf(evidence.request), textOf(evidence.summary)];
  const pages = listOf(objectOf(objectOf(vulnerability.details).urls).items);
  const page = {
    url: urlOf(location, textOf(request.url)),
    method: textOf(location.method),
    parameter: textOf(location.param),
  };

  return {
    ...(primary?.type === ZAP_RULE ? asZapAlert(common, page, summary) : asCheck(common, page, summary)),
    locations: textsOf(pages.map((item) => objectOf(item).href)),
    evidence: withoutCardNumbers(
      paragraphs(
        labelled('Evidence', summary),
        labelled('Request', messageOf(request)),
        labelled('Response', messageOf(objectOf(evidence.response))),
      ),
    ),
  };
}

type Page = Pick<Draft, 'url' | 'method' | 'parameter'>;

/** `hostname` has a scheme, though not from every scanner. */
function urlOf({ hostname, path }: Fields, requested: string | undefined): string | undefined {
  const [host = '', route = ''] = [textOf(hostname), textOf(path)];
  if (isWebUrl(route)) return route;
  const origin = isWebUrl(host) ? host : (URL.parse(requested ?? '')?.origin ?? host);
  return textOf(origin.replace(/\/$/, '') + route.replace(/^(?=[^/])/, '/'));
}

/** So that it is the finding that ZAP's own report gives. The summary is ZAP's evidence, then its other information. */
function asZapAlert(
  { ruleId: pluginid, title: name, description: desc, position }: Draft,
  page: Page,
  summary = '',
) {
  const [evidence] = summary.split('; ', 1);
  const otherinfo = summary.replace(/; | (?=CVE-|GHSA-|https?:\/\/)/g, '\n');
  const instance = { uri: page.url, method: page.method, param: page.parameter, evidence, otherinfo };
  const draft = toDraft(toAlert({ pluginid, name, desc, count: 1 }), instance, position);
  const { ruleId, title, url, scope, method, parameter, anchor, secrets, component, formerly } = draft;
  const { vulnerabilityIds } = draft;
  const parts = { ruleId, title, url, scope, method, parameter, anchor, secrets, component, formerly };
  return vulnerabilityIds?.length ? { ...parts, vulnerabilityIds } : parts;
}

function asCheck({ title = '' }: Draft, page: Page, summary: string | undefined): Partial<Draft> {
  if (!SITE_CHECKS.test(title) || PAGE_CHECKS.test(title)) return page;
  if (!/cookie/i.test(title)) return { scope: 'site', url: page.url };
  // Where no parameter names the cookie, the summary does. Its value and dates change with each scan.
  const cookies = page.parameter ? undefined : summary?.replace(/=.*/g, '');
  return {
    scope: 'site',
    url: page.url,
    parameter: page.parameter,
    anchor: cookies && anchorOfText(cookies),
  };
}

function messageOf(message: Fields): string | undefined {
  const { method, url, status_code: status, reason_phrase: reason, headers, body } = message;
  const pairs = listOf(headers).map((header) => textsOf([objectOf(header).name, objectOf(header).value]));
  return httpMessage(textsOf([method, url, status, reason]), pairs, textOf(body));
}
