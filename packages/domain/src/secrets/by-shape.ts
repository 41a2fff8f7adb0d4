import { matchesOf, type Span, spanOf } from './span.js';
import { SECRET_NAME } from './vocabulary.js';

// In each pattern the last group that matches is the secret, and ends the match.
// Each run is bounded, or cannot start again within itself, which keeps the search linear.

const FIELD_NAME = String.raw`(?:name|key)=["']?[\w.$:[-]{0,64}?${SECRET_NAME}\]?["']?`;
const SECRET_FIELD = String.raw`(?:${FIELD_NAME}|key=["']\w{1,64}key["']|type=["']?password["']?)`;
const FIELD_VALUE = String.raw`(?<![^\s"'])(?:value|content)=(?:"([^"<>]+)|'([^'<>]+)|([^\s"'<>\\&]+))`;
const SECRET_ELEMENT = String.raw`<[\w:-]{1,80}(?=[\s>])(?<=${SECRET_NAME})(?:\s[^<>]{0,200})?>\s{0,80}`;
const markup = (source: string): RegExp => new RegExp(source, 'gi');

const SHAPES = [
  /(eyJ(?<![\w-]...)[\w-]{6,}\.[\w-]{2,}(?:\.[\w-]*){1,3})/g,
  /(?:_(?<=\b(?:gh[opsur]|github_pat|[rs]k_live)_)|-(?<=\b(?:glpat|xox[abprs])-))([\w-]{16,})/g,
  /(AIza[\w-]{35}|A[KS]IA[A-Z\d]{16})/g,
  /PRIVATE KEY-----(?:\s|\\n){1,4}([A-Za-z\d+/][A-Za-z\d+/=\s\\]{30,}[A-Za-z\d+/=])/g,
  /Bearer ((?=[\w.~+/-]{0,40}\d)[\w.~+/=-]{8,})/g,
  /hooks\.slack\.com\/services\/([\w/]+)/g,
  // ASP.NET's sessions without cookies: /(S(…))/.
  /\((?<=\/\((?:[A-Z]\([\w-]{0,500}\)){0,3}[SF]\()([\w-]+)/g,
  // A git remote with no scheme.
  /\burl ?= ?([^\s:@/]{1,200}:[^\s@/]{1,200})(?=@)/g,
  // Names too common to go by, unless the value is long or they are in an environment file.
  /=(?<=(?:[?&](?:code|ticket)|[?&_-]key)=)([\w.~%-]{16,})/g,
  /_KEY=(?:"([^"\r\n]+)|'([^'\r\n]+)|([^\s&;"'<>`$\\]+))/g,
];

const NAMED_FIELDS = [
  markup(String.raw`${SECRET_FIELD}\s(?:[^<>]{0,200}?\s)?${FIELD_VALUE}`),
  markup(String.raw`${FIELD_VALUE}(?=["']?\s[^<>]{0,200}?${SECRET_FIELD}[\s/>])`),
  // One part of a multipart form.
  markup(String.raw`; ${FIELD_NAME}\r?\n\r?\n([^\r\n]+)`),
  markup(String.raw`${SECRET_ELEMENT}(?:<!\[CDATA\[(.{1,500}?)(?=\]\]>)|((?!\s)[^<>\r\n]*[^<>\s])(?=\s*</))`),
  markup(String.raw`":(?<=${SECRET_NAME}":) ?(\d{4,})`),
];

const CURL_OPTION =
  /\s(?:-b|--cookie|-u|--user|--proxy-user|--oauth2-bearer)[ =](?:'([^'\r\n]+)|"([^"\r\n]+)|([^\s'"]+))/g;
const USER_INFO = /:\/\/([^\s/?#"<>:]*)(?::([^\s/?#"<>]*))?@/g;

/** Tokens that their form gives away, and curl's options. */
export const secretsByShape = (text: string): Span[] =>
  lastGroupsOf(text.includes('curl ') ? [...SHAPES, CURL_OPTION] : SHAPES, text);

/** Fields of HTML, XML and multipart forms, and numbers in JSON. */
export const secretsInMarkup = (text: string): Span[] => lastGroupsOf(NAMED_FIELDS, text);

function lastGroupsOf(patterns: RegExp[], text: string): Span[] {
  const spans: Span[] = [];
  for (const pattern of patterns) {
    for (const match of matchesOf(text, pattern)) {
      const secret = match.findLast(Boolean) ?? '';
      spans.push(spanOf(match.index + match[0].length - secret.length, secret));
    }
  }
  return spans;
}

/** The user name goes too, because many services take a token in its place. */
export function* secretsInUserInfo(text: string): Generator<Span> {
  for (const { 1: user = '', 2: password = '', index } of matchesOf(text, USER_INFO)) {
    const start = index + '://'.length;
    yield spanOf(start, user);
    yield spanOf(start + user.length + 1, password);
  }
}
