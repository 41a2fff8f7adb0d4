import { memoized } from '@sortie/domain';
import { invalidAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { cwesNamedIn } from '../../results/cwe.js';
import type { Draft } from '../../results/draft.js';
import { htmlToText } from '../../results/html-to-text.js';
import { libraryFinding } from '../../results/library-finding.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import { textOf } from '../../syntax/json-values.js';
import { childrenOf, fieldsOf, parseXml, type XmlElement } from '../../syntax/parse-xml.js';
import type { Format } from '../format.js';
import { librariesIn } from './libraries.js';

const BURP = 'burp';

/** From here up, one type stands for every issue from an extension, a BCheck or a person. */
const FIRST_SHARED_TYPE = 0x08000000;

/** Issues about a server's headers, cookies or TLS. Names are matched, so that those from extensions are too. */
const SITE_ISSUES =
  /^(?:(?:TLS|SSL) (?:certificate|cookie)|Unencrypted communications|Strict transport security|Cookie (?:without|scoped)|Frameable response|Cacheable HTTPS|Browser cross-site scripting filter|Content security policy|HTTP TRACE)/i;

const LIBRARY_ISSUES = /^Vulnerable JavaScript dependency|vulnerable version of the library/i;

/** Every issue of a type repeats its background. Converting it each time makes reading a report 30% slower. */
const backgroundText = memoized(htmlToText, 10_000);

export const burpXml: Format = {
  // Many tools have an `<issues>` element.
  detect: ({ tags: [root, ...others] }) =>
    root?.name === 'issues' &&
    ('burpVersion' in root.attributes || others.some(({ name }) => name === 'issue')),

  read(text, collector, { tags: [root] }) {
    collector.addTool(BURP);
    collector.isDated = root?.attributes.exportTime !== undefined;
    return parseXml(text, { issue: (issue) => addIssue(issue, collector) });
  },
};

/** An issue about several libraries, as in a bundle or on a page, is a result for each. */
function addIssue(issue: XmlElement, collector: Collector): void {
  const fields = fieldsOf(issue);
  const detail = htmlToText(fields.issueDetail);
  const draft = toDraft(issue, detail, collector.count(issue.line));
  const libraries = detail && LIBRARY_ISSUES.test(draft.title ?? '') ? librariesIn(detail) : [];
  if (libraries.length === 0) {
    collector.add(draft);
    return;
  }

  const opening = detail?.slice(0, detail.indexOf(libraries[0]?.text ?? '')).trim();
  for (const [index, { library, text }] of libraries.entries()) {
    const position = index === 0 ? draft.position : collector.count(issue.line);
    const description = paragraphs(opening, text, backgroundText(fields.issueBackground ?? ''));
    collector.add(libraryFinding({ ...draft, position, description }, library, text));
  }
}

function toDraft(issue: XmlElement, detail: string | undefined, position: string): Draft {
  const fields = fieldsOf(issue);
  const [type, title, host, path] = [fields.type, fields.name, fields.host, fields.path].map(textOf);
  if (title === undefined) throw invalidAt(position, 'an issue has no name, as every issue from Burp does');

  const exchanges = childrenOf(issue, 'requestresponse');
  const isSiteWide = SITE_ISSUES.test(title.replace(/\s+/g, ' '));
  const isFalsePositive = [fields.severity, fields.confidence].some((rating) =>
    /false.?positive/i.test(rating ?? ''),
  );

  return {
    position,
    tool: BURP,
    ruleId: Number(type) >= FIRST_SHARED_TYPE ? undefined : type,
    title,
    severity: /false/i.test(fields.severity ?? '') ? 'info' : textOf(fields.severity),
    scope: isSiteWide ? 'site' : 'page',
    url: host ? `${host.replace(/\/$/, '')}${path ?? ''}` : path,
    method: isSiteWide ? undefined : methodOf(exchanges[0]),
    parameter: isSiteWide ? cookiesIn(detail) : parameterIn(textOf(fields.location)),
    cwes: cwesNamedIn(fields.vulnerabilityClassifications ?? ''),
    description: paragraphs(detail, backgroundText(fields.issueBackground ?? '')),
    references: linesOf(backgroundText(fields.references ?? '')),
    evidence: paragraphs(labelled('Details', detailItemsOf(issue)), exchanges.map(transcriptOf).join('\n\n')),
    remediation: paragraphs(
      htmlToText(fields.remediationDetail),
      backgroundText(fields.remediationBackground ?? ''),
    ),
    triage: isFalsePositive ? { status: 'false_positive' } : undefined,
  };
}

/** `/search [q parameter]` gives `q`, and `/ [Referer HTTP header]` gives `Referer HTTP header`. */
function parameterIn(location: string | undefined): string | undefined {
  const start = location?.endsWith(']') ? location.indexOf(' [') : -1;
  return start === -1 ? undefined : location?.slice(start + 2, -1).replace(/ parameter$/, '');
}

/** "The following cookies were issued…" is followed by a list of their names. */
function cookiesIn(detail: string | undefined): string | undefined {
  if (!detail?.startsWith('The following cookie')) return undefined;
  const names = linesOf(detail).flatMap((line) => /^- ([^\s=/]+)(?:=|$)/.exec(line)?.[1] ?? []);
  return textOf([...new Set(names)].sort().join(', '));
}

const detailItemsOf = (issue: XmlElement): string =>
  childrenOf(issue, 'issueDetailItems')
    .flatMap(({ children }) => children.map(({ text }) => text.trim()))
    .join('\n');

function methodOf(exchange: XmlElement | undefined): string | undefined {
  const [request] = exchange ? childrenOf(exchange, 'request') : [];
  return textOf(request?.attributes.method) ?? /^([A-Z]{3,16}) \S+ HTTP\//.exec(messageOf(request))?.[1];
}

const transcriptOf = (exchange: XmlElement): string | undefined =>
  paragraphs(
    labelled('Request', messageOf(childrenOf(exchange, 'request')[0])),
    labelled('Response', messageOf(childrenOf(exchange, 'response')[0])),
  );

function messageOf(message: XmlElement | undefined): string {
  if (!message) return '';
  const isBase64 = message.attributes.base64?.trim().toLowerCase() === 'true';
  return (isBase64 ? Buffer.from(message.text, 'base64').toString() : message.text).trim();
}
