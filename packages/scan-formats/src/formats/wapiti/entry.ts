import { MASK, tryJson, vulnerabilityIdsIn } from '@sortie/domain';
import { cwesCitedIn } from '../../results/cwe.js';
import type { Draft } from '../../results/draft.js';
import { withoutLoginPassword } from '../../results/logins.js';
import { httpMessage, labelled, paragraphs } from '../../results/prose.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

export const WAPITI = 'wapiti';

export interface Scan {
  origin: string | undefined;
  version: string | undefined;
  classifications: Fields;
}

const SEVERITY_BY_LEVEL = ['info', 'low', 'medium', 'high', 'critical'];
/** Before 3.0.4 the scale ran the other way. */
const OLD_SEVERITY_BY_LEVEL = ['info', 'high', 'medium', 'low'];
const OLD_VERSION = /^Wapiti[ -](?:2\.|3\.0\.[0-3]\b)/i;

/** Categories about a server's headers, cookies, TLS or software. */
const SITE_CATEGORIES =
  /Secure Headers|Content Security Policy|Clickjacking|MIME Type|HSTS|Flag cookie|TLS|Unencrypted Channels|^Fingerprint|^Vulnerable software/i;

const COOKIE = /\bthe cookie ?:? ?'?([^\s']+)/;
const LOGIN = /^(Credentials found for URL \S+ : (.{0,200}?) \/ )(.*)/;
/** A URL with the words that lead to it, a value after a colon, and a certificate's time. */
const PARTICULARS = /(?: (?:for|from|on|to|at|in))?(?: URL:?)? '?https?:\/\/\S+|: .*|(?<=\bexpire[sd]) .*/g;

/** `name` is the entry's category, which is all that Wapiti has for a rule. */
export function toDraft(entry: Fields, name: string, scan: Scan, position: string): Draft {
  const { desc, sol, ref } = objectOf(scan.classifications[name]);
  const references = Object.entries(objectOf(ref)).map((reference) => textsOf(reference).join(': '));
  const [wording = '', curl] = [textOf(entry.info), textOf(entry.curl_command)];
  const [, beforePassword, account, password] = LOGIN.exec(wording) ?? [];
  const info = password ? `${beforePassword}${MASK}` : wording;
  const levels = OLD_VERSION.test(scan.version ?? '') ? OLD_SEVERITY_BY_LEVEL : SEVERITY_BY_LEVEL;
  // A scan may cover several hosts.
  const origin = URL.parse(/^curl "([^"]+)/.exec(curl ?? '')?.[1] ?? '')?.origin ?? scan.origin ?? '';

  const draft: Draft = {
    position,
    tool: WAPITI,
    ruleId: textOf(name),
    severity: levels[Number(textOf(entry.level))],
    url: textOf(origin + (textOf(entry.path) ?? '')),
    ...(SITE_CATEGORIES.test(name) ? siteParts(name, info) : pageParts(entry, info, account)),
    cwes: cwesCitedIn(references.join('\n')),
    vulnerabilityIds: vulnerabilityIdsIn(`${name} ${subjectOf(info)}`),
    description: paragraphs(info, textOf(desc)),
    references,
    evidence: paragraphs(
      labelled('Request', textOf(entry.http_request)),
      labelled('Response', responseOf(objectOf(objectOf(entry.detail).response))),
    ),
    reproduction: textsOf(curl),
    remediation: textOf(sol),
  };
  return withoutLoginPassword(draft, { account, passwords: textsOf(password) });
}

/** What an entry says, less what changes from page to page or from scan to scan. */
const subjectOf = (info: string): string => (info.split('\n', 1)[0] ?? '').replace(PARTICULARS, '').trim();

function siteParts(name: string, info: string): Partial<Draft> {
  const cookie = /cookie/i.test(name) ? COOKIE.exec(info)?.[1] : undefined;
  if (cookie) return { scope: 'site', title: `${name} (${cookie})`, parameter: cookie };
  // Software that was recognised is described in JSON.
  const subject = textOf(objectOf(tryJson(info)).name) ?? subjectOf(info);
  return { scope: 'site', title: textsOf([name, subject]).join(': '), anchor: subject.toLowerCase() };
}

/** With no parameter, only its words tell an entry from the category's others on that page. */
function pageParts(entry: Fields, info: string, account: string | undefined): Partial<Draft> {
  const parameter = textOf(entry.parameter);
  const anchor = account ?? (parameter ? undefined : subjectOf(info).toLowerCase());
  return { method: textOf(entry.method), parameter, anchor };
}

const responseOf = ({ status_code: status, headers, body }: Fields): string | undefined =>
  httpMessage(textsOf(status), listOf(headers).map(textsOf), textOf(body));
