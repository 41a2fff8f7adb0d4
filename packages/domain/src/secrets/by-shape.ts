import { matchesOf, type Span, spanOf } from './span.js';

// In each pattern the last group that matches is the secret, and ends the match.
// Each run is bounded, or cannot start again within itself, which keeps the search linear.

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
  /\burl[ \t]*=[ \t]*([^\s:@/]{1,200}:[^\s@/]{1,200})(?=@)/g,
  // Names too common to go by, unless the value is long or they are in an environment file.
  /=(?<=(?:[?&](?:code|ticket)|[?&_-]key)=)([\w.~%-]{16,})/g,
  /\b[Kk]ey["']?:(?:[ \t]+["']?|["'])([\da-f]{32,}|(?=[a-z\d+]{0,40}[A-Z])(?=[A-Z\d+/]{0,40}[a-z])(?=[A-Za-z+/]{0,40}\d)(?![A-Z]?[a-z]{5})[A-Za-z\d+/]{24,}={0,2})(?![^\s"',;}])/g,
  /_KEY=(?:"([^"\r\n]+)|'([^'\r\n]+)|([^\s&;"'<>`$\\]+))/g,
];

const CURL_OPTION =
  /\s(?:-b|--cookie|-u|--user|--proxy-user|--oauth2-bearer)(?:=|[ \t]+)(?:'([^'\r\n]+)|"([^"\r\n]+)|([^\s'"]+))/g;
/** The client takes a password only with no space before it. Docker's ports and `find`'s tests look like one. */
const MYSQL_OPTION =
  /\s-p(?!\d+:\d|(?:erm|rint0?|rune|ath)(?!\S))(?<=\b(?:mysql[a-z]{0,8}|mariadb(?:-[a-z]{1,8})?)(?:\.exe)?(?:[ \t](?:[^\r\n|;&]|(?<=\\)\r?\n){0,300})?\s-p)(?:'([^'\r\n]+)|"(?!\$)([^"\r\n]+)|(?!\$)([^\s'"`;|&<]+))/g;
const USER_INFO = /:\/\/([^\s/?#"<>:]*)(?::([^\s/?#"<>]*))?@/g;

/** Tokens that their form gives away, and the options of curl and MySQL's clients. */
export function secretsByShape(text: string): Span[] {
  const spans: Span[] = [];
  const patterns = [...SHAPES];
  if (text.includes('curl ')) patterns.push(CURL_OPTION);
  if (text.includes('mysql') || text.includes('mariadb')) patterns.push(MYSQL_OPTION);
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
