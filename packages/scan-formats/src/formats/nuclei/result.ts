import type { FindingScope } from '@sortie/contracts';
import { vulnerabilityIdsIn } from '@sortie/domain';
import { type Draft, identityOf } from '../../results/draft.js';
import { toFilePath } from '../../results/file-path.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import { type Fields, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

export const NUCLEI = 'nuclei';

const PAGE_PROTOCOLS = /^(?:http|headless|websocket)$/;
/** HTTP templates about a server's headers, cookies or software, which match on whichever page they are given. */
const SITE_TEMPLATES =
  /security-headers?$|^cookies?-without-|^missing-(?:hsts|csp|cookie|x-)|^(?:weak-csp|tech|waf)-detect$|^xss-deprecated-header$|^clickjacking$/;
/** What a template with such a tag, or an extractor with such a name, extracts is the secret itself. */
const SECRET_LABELS = /(?<![a-z])(?:tokens?|keys?|secrets?|credentials?|creds|passwords?)\b/;
const ACCOUNT_KEY = /^(?:user(?:_?names?)?|login|email|account)$/i;
const PASSWORD_KEY = /^(?:pass(?:words?|wd)?|pwd)$/i;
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

  const { account, passwords } = loginOf(result);

  const draft: Draft = {
    position,
    tool: NUCLEI,
    ruleId: matcher ? `${template}:${matcher}` : template,
    title: matcher ? `${name}: ${matcher}` : name,
    severity: textOf(info.severity),
    scope,
    url: url && scope === 'code' ? toFilePath(url) : url,
    line: scope === 'code' ? textsOf(result['matched-line'])[0] : undefined,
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
      labelled('Account', account),
      labelled('Extracted', extracted.join('\n')),
      labelled('Request', textOf(result.request)),
      labelled('Response', textOf(result.response)),
    ),
    reproduction: textsOf(result['curl-command']),
    remediation: textOf(info.remediation),
    secrets: [
      ...(SECRET_LABELS.test([...textsOf(info.tags), matcher].join()) ? extracted : []),
      ...passwords,
    ],
  };
  if (account === undefined) return draft;
  return { ...draft, title: `${draft.title} (${account})`, anchor: account, formerly: identityOf(draft) };
}

/** A template that tries logins gives one result for each that works, and only its `meta` says which. */
function loginOf({ meta }: Fields) {
  const valuesAt = (pattern: RegExp): string[] =>
    Object.entries(objectOf(meta)).flatMap(([key, value]) => (pattern.test(key) ? textsOf(value) : []));
  const [account] = valuesAt(ACCOUNT_KEY);
  // `admin` is often both, and masking it would hide the account.
  return { account, passwords: valuesAt(PASSWORD_KEY).filter((password) => password !== account) };
}

function scopeOf(template: string, protocol: string): FindingScope {
  if (protocol === 'file') return 'code';
  return PAGE_PROTOCOLS.test(protocol) && !SITE_TEMPLATES.test(template) ? 'page' : 'site';
}
