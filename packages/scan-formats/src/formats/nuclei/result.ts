import type { FindingScope } from '@sortie/contracts';
import { vulnerabilityIdsIn } from '@sortie/domain';
import { type Draft, identityOf } from '../../results/draft.js';
import { toFilePath } from '../../results/file-path.js';
import { type Login, withoutLoginPassword } from '../../results/logins.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import { secretFinding } from '../../results/secret-finding.js';
import { type Fields, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

export const NUCLEI = 'nuclei';

const PAGE_PROTOCOLS = /^(?:http|headless|websocket)$/;
/** HTTP templates about a server's headers, cookies or software, which match on whichever page they are given. */
const SITE_TEMPLATES =
  /security-headers?$|^cookies?-without-|^missing-(?:hsts|csp|cookie|x-)|^(?:weak-csp|tech|waf)-detect$|^xss-deprecated-header$|^clickjacking$/;
/** What a template with such a tag, or an extractor with such a name, extracts is the secret itself. */
const SECRET_LABELS = /(?<![a-z])(?:tokens?|keys?|secrets?|credentials?|creds|passwords?)\b/;
const ACCOUNT_KEY = /(?:^|[_-])(?:user(?:[_-]?(?:name|id))?|uname|usr|login|email|account)s?$/i;
const PASSWORD_KEY = /(?:^|[_-])(?:pass(?:word|wd)?|pwd|secret)s?$/i;
/** Some scripts give the URL `/https://host/`. As a path on the target, every host's result would be one finding. */
const SLASH_BEFORE_URL = /^\/(?=https?:\/\/)/;
const TLS_VERSION = /^(?:tls|ssl)\d\d$/i;

// Older releases spell their keys `templateID`, `matched` and `matcher_name`.
export const templateOf = (result: Fields): string | undefined =>
  textOf(result['template-id'] ?? result.templateID);

export function toDraft(result: Fields, position: string): Draft {
  const info = objectOf(result.info);
  const classification = objectOf(info.classification);
  const template = templateOf(result) ?? '';
  const name = textOf(info.name) ?? template;
  const matcher =
    textOf(result['matcher-name'] ?? result.matcher_name) ??
    textOf(result['extractor-name'] ?? result.extractor_name);
  const extracted = textsOf(result['extracted-results'] ?? result.extracted_results);
  const scope = scopeOf(template, textOf(result.type) ?? 'http');
  const url = [result['matched-at'], result.matched, result.url, result.host].map(textOf).find(Boolean);
  const place = url && scope === 'code' ? toFilePath(url) : url;
  const [line, ...furtherLines] = scope === 'code' ? textsOf(result['matched-line']) : [];
  const secrets = SECRET_LABELS.test([...textsOf(info.tags), matcher].join()) ? extracted : [];

  const draft: Draft = {
    position,
    tool: NUCLEI,
    ruleId: matcher ? `${template}:${matcher}` : template,
    title: matcher ? `${name}: ${matcher}` : name,
    severity: textOf(info.severity),
    scope,
    url: place,
    line,
    locations: place ? furtherLines.map((each) => `${place}:${each}`) : undefined,
    // The method is in `request` too, but a flag leaves that out, and a flag must not change the identity.
    method: textOf(result.fuzzing_method),
    parameter: textOf(result.fuzzing_parameter),
    // One template reports each old TLS version that a server accepts, with no matcher to tell them apart.
    anchor: extracted.length === 1 ? TLS_VERSION.exec(extracted.join())?.[0].toLowerCase() : undefined,
    vulnerabilityIds: textsOf(classification['cve-id']).flatMap(vulnerabilityIdsIn),
    cwes: textsOf(classification['cwe-id']),
    cvssVector: textOf(classification['cvss-metrics']),
    cvssScore: textOf(classification['cvss-score']),
    description: paragraphs(
      textOf(info.description),
      labelled('Impact', textOf(info.impact)),
      labelled('CVE', textsOf(classification['cve-id']).join(', ').toUpperCase()),
    ),
    references: textsOf(info.reference).flatMap(linesOf),
    evidence: paragraphs(
      labelled('Extracted', extracted.join('\n')),
      labelled('Request', textOf(result.request)),
      labelled('Response', textOf(result.response)),
    ),
    reproduction: textsOf(result['curl-command']),
    remediation: textOf(info.remediation),
    secrets,
  };
  const login = loginOf(result);
  const masked = withoutLoginPassword(draft, login);
  const parts = distinguishingParts(masked, login, textOf(result.fuzzing_position));
  if (!parts && !SLASH_BEFORE_URL.test(place ?? '')) return masked;
  return { ...masked, ...parts, url: masked.url?.replace(SLASH_BEFORE_URL, ''), formerly: identityOf(draft) };
}

/** What tells apart the results of one template at one place, where something does. */
function distinguishingParts(
  draft: Draft,
  { account }: Login,
  fuzzedPart = 'query',
): Partial<Draft> | undefined {
  const { scope, title, evidence, secrets = [] } = draft;
  if (account !== undefined) {
    return {
      title: `${title} (${account})`,
      anchor: account,
      evidence: paragraphs(labelled('Account', account), evidence),
    };
  }
  // One result lists all of a file's secrets, so another among them must not inherit a dismissal.
  if (scope === 'code' && secrets.length > 0) {
    return { ...secretFinding({ secret: secrets.toSorted().join('\n') }), secrets };
  }
  // A query, a body and a cookie may each have a parameter of one name.
  return fuzzedPart === 'query' ? undefined : { anchor: fuzzedPart };
}

/** A template that tries logins gives one result for each that works, and only its `meta` says which. */
function loginOf({ meta }: Fields): Login {
  const payloads = objectOf(meta);
  const keys = Object.keys(payloads).sort();
  const valuesAt = (pattern: RegExp): string[] =>
    keys.filter((key) => pattern.test(key)).flatMap((key) => textsOf(payloads[key]));
  return { account: valuesAt(ACCOUNT_KEY)[0], passwords: valuesAt(PASSWORD_KEY) };
}

function scopeOf(template: string, protocol: string): FindingScope {
  if (protocol === 'file') return 'code';
  return PAGE_PROTOCOLS.test(protocol) && !SITE_TEMPLATES.test(template) ? 'page' : 'site';
}
