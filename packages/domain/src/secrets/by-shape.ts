import { matchesOf, type Span, spanOf } from './span.js';
import { SECRET_NAME } from './vocabulary.js';

// In each pattern the last group that matches is the secret, and ends the match.
// Each run is bounded, or cannot start again within itself, which keeps the search linear.

const TOKENS = [
  String.raw`(?<![\w-])(eyJ[\w-]{6,}\.[\w-]{2,}(?:\.[\w-]*){1,3})`,
  String.raw`(?<=%20|%22|%3D)(eyJ[\w-]{6,}\.[\w-]{2,}(?:\.[\w-]*){1,3})`,
  String.raw`\b((?:gh[opsur]_|github_pat_|glpat-|xox[abprs]-|[rs]k_live_|AIza)[\w-]{16,}|A[KS]IA[A-Z\d]{16}\b)`,
  String.raw`PRIVATE KEY-----\s{1,4}([A-Za-z\d+/][A-Za-z\d+/=\s]{30,}[A-Za-z\d+/=])`,
  String.raw`\bBearer ((?=[\w.~+/-]{0,40}\d)[\w.~+/=-]{8,})`,
  // Names too common to go by, unless the value is long.
  String.raw`[?&](?:key|code|ticket)=([\w.~%-]{16,})`,
];

const FIELD_NAME = String.raw`name=\\?["']?[\w.$:[-]{0,64}?${SECRET_NAME}\]?\\?["']?`;
const MARKUP = [
  String.raw`${FIELD_NAME}\s(?:[^<>]{0,200}?\s)?(?:value|content)=\\?["']([^"'<>\\]+)`,
  String.raw`(?:value|content)=["']([^"'<>]{1,2000})(?=["']\s[^<>]{0,200}?${FIELD_NAME}[\s/>])`,
  // One part of a multipart form.
  String.raw`; ${FIELD_NAME}\r?\n\r?\n([^\r\n]+)`,
  String.raw`<[\w:-]{0,64}?${SECRET_NAME}(?: [^<>]{0,200})?>([^<>\r\n]+)(?=</)`,
  String.raw`"[\w-]{0,64}?${SECRET_NAME}" ?: ?(\d{4,})`,
];

const SHAPES = [new RegExp(TOKENS.join('|'), 'g'), new RegExp(MARKUP.join('|'), 'gi')];

const CURL_OPTION =
  /\s(?:-b|--cookie|-u|--user|--proxy-user|--oauth2-bearer)[ =](?:'([^'\r\n]+)|"([^"\r\n]+)|([^\s'"]+))/g;
const USER_INFO = /:\/\/([^\s/?#"<>:]*)(?::([^\s/?#"<>]*))?@/g;

/** Tokens that their form gives away, fields of HTML, XML and multipart forms, and curl's options. */
export function* secretsByShape(text: string): Generator<Span> {
  for (const pattern of text.includes('curl ') ? [...SHAPES, CURL_OPTION] : SHAPES) {
    for (const match of matchesOf(text, pattern)) {
      const secret = match.findLast(Boolean) ?? '';
      yield spanOf(match.index + match[0].length - secret.length, secret);
    }
  }
}

/** The user name goes too, because many services take a token in its place. */
export function* secretsInUserInfo(text: string): Generator<Span> {
  for (const { 1: user = '', 2: password = '', index } of matchesOf(text, USER_INFO)) {
    const start = index + '://'.length;
    yield spanOf(start, user);
    yield spanOf(start + user.length + 1, password);
  }
}
