import { MASK, maskSecrets, vulnerabilityIdsIn } from '@sortie/domain';
import { anchorOfText } from '../../results/anchors.js';
import { cwesCitedIn } from '../../results/cwe.js';
import type { Draft } from '../../results/draft.js';
import { firstSentence, labelled } from '../../results/prose.js';
import { type Fields, textOf, textsOf } from '../../syntax/json-values.js';

export const NIKTO = 'nikto';

/** Nikto rates nothing, and most of what it reports is a hint to look. */
const SEVERITY = 'low';

/** Allowed methods, outdated software, notes on a server's banner, and the plugins' own tests. */
const SITE_TESTS = /^(?:4000\d\d|[68]\d{5}|999\d{3})$/;
/** Those of the plugins' tests that are about one path: Siebel, Shellshock, MultiViews, `Translate`, robots.txt, users. */
const PAGE_TESTS = /^999(?:90\d|94[6-9]|965|983|99[679])$/;
/** The ids of these have changed between releases. */
const SITE_MESSAGES =
  /^(?:Cookie \S+ created without|Retrieved \S+ header|Suggested security header|Link header|An alt-svc header|A CSP report|HTTP TRAC[EK] method)/;

const COOKIE = /^Cookie (\S+) created|'([^']{1,200})' cookie/;
/** What tells apart one test's results on a site: a header, or a method. */
const SUBJECT =
  /^Retrieved (\S+) header|^Uncommon header\S* '([^']+)'|'([\w-]{1,200})' header|header missing: ([\w-]+)|^HTTP (\w+) method/i;
const HEADER_VALUE =
  /^(Uncommon header\S* '([^']+)' found), with contents: (.*)|^(Retrieved (\S+) header): (.*)/s;
/** Links, versions and other numbers, the file that an ETag came with, and the advice of the day on a version. */
const PARTICULARS =
  /(?:See: )?https?:\/\/\S+|(?<![\w.-])v?\d[\w.+~-]*|, header found with file .*|(?<=to be outdated).*/gs;
const PASSWORD = /(?<=, PW ').{1,200}?(?='\))/;
const PATH_BEFORE_MESSAGE = /^(\/.{0,2000}?)?: |^\/:/;

export function toDraft(item: Fields, origin: string, position: string): Draft {
  const ruleId = textOf(item.id)?.replace(/^\d+$/, (digits) => digits.padStart(6, '0'));
  const { path, text } = splitMessage(textOf(item.url), textOf(item.msg) ?? '');
  const { message, header } = withoutHeaderValue(text.replaceAll('\\"', '"').replace(PASSWORD, MASK));
  const references = textsOf(item.references);
  const cited = [...references, message].join(' ');

  return {
    position,
    tool: NIKTO,
    ruleId,
    // Such a message goes on from the path, as in "contains 2 entries".
    title: firstSentence(/^[a-z]+s /.test(message) ? `${path} ${message}` : message),
    severity: SEVERITY,
    url: origin + path.replace(/^(?!\/)/, '/'),
    ...(isSiteWide(ruleId ?? '', message)
      ? siteParts(message)
      : { method: textOf(item.method), anchor: anchorOf(message) }),
    cwes: cwesCitedIn(cited),
    vulnerabilityIds: vulnerabilityIdsIn(cited),
    description: message,
    references,
    evidence: labelled('Response', header),
  };
}

/** Some releases leave `url` empty, or at `/`, and begin the message with the path. */
function splitMessage(url: string | undefined, message: string): { path: string; text: string } {
  if (url && url !== '/' && message.startsWith(`${url}: `)) {
    return { path: url, text: message.slice(url.length + 2) };
  }
  const [prefix = '', leading] = PATH_BEFORE_MESSAGE.exec(message) ?? [];
  const text = message.slice(prefix.length);
  const [, robotsEntry] = /^Entry '([^']+)'/.exec(text) ?? [];
  return { path: url && url !== '/' ? url : (robotsEntry ?? leading ?? '/'), text };
}

/** A value differs from scan to scan, and is known for a secret only when it is written as a header. */
function withoutHeaderValue(text: string): { message: string; header?: string } {
  const [, message, name, value] = textsOf(HEADER_VALUE.exec(text));
  return message && name ? { message: `${message}.`, header: `${name}: ${value ?? ''}` } : { message: text };
}

const isSiteWide = (id: string, message: string): boolean =>
  (SITE_TESTS.test(id) && !PAGE_TESTS.test(id)) || SITE_MESSAGES.test(message);

/** The path and the method are whichever met it first, and may be made up at random. */
function siteParts(message: string): Partial<Draft> {
  const [parameter, subject] = [COOKIE, SUBJECT].map((pattern) => textsOf(pattern.exec(message))[1]);
  return {
    scope: 'site',
    parameter,
    anchor: subject?.toLowerCase() ?? (parameter ? undefined : anchorOf(message)),
  };
}

/** One test may say several things of one place, such as that Apache and that PHP are outdated. */
const anchorOf = (message: string): string =>
  anchorOfText(
    maskSecrets(message)
      .replace(PARTICULARS, ' ')
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, ' '),
  );
