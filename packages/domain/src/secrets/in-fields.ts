import { isSecretAt, NAME_BEHIND } from './names.js';
import { matchesAt, matchesOf, REST_OF_LINE, type Span, spanOf, textAt } from './span.js';
import { CODE, EXPRESSION } from './vocabulary.js';

// Space is unbounded, but each run of it is read only from the sign beside it, which keeps the search linear.

const NAME_END = String.raw`${NAME_BEHIND}\]?`;

/** What may stand between a variable and its `=`. */
const TYPE = [
  // TypeScript, Python, Kotlin, Swift and Rust.
  String.raw`[ \t]*\??:[ \t]*(?:&(?:'static )?)?[\w.]+(?:[<[][\w.,| <>[\]]{0,60}[>\]])?[?!]?(?:[ \t]*\|[ \t]*\w+){0,3}`,
  // Go, Visual Basic and SQL.
  String.raw`[ \t]+(?:as[ \t]+)?(?:string|\[\]byte|n?varchar2?(?:\(\w+\))?)`,
  // An array in C, and a property in C#.
  String.raw`[ \t]*(?:\[\d*\]|\{ ?get;[\w; ]{0,20}\})`,
].join('|');
const PREFIX = '(?:[bru@LN]|br|rb)';
/** A string's prefix, or a call that only converts it. */
const CONVERSION = String.raw`(?:(?<=\s)${PREFIX}|(?:\[\]byte|String::from|new String|Buffer\.from|SecretStr)\()`;
/** Elsewhere than after an `=`, these are a docstring or Markdown. */
const RARE_QUOTE = String.raw`(?:"""|'''|\x60)(?<==[ \t]+.{1,3})`;
const OPENING = String.raw`\s*(?:\[\s*|${CONVERSION})?(?:${RARE_QUOTE}|["'])`;

const beforeQuoted = (sign: string, behind: string): RegExp =>
  new RegExp(String.raw`${sign}(?=>?${OPENING})(?<=${behind})>?${OPENING}`, 'gi');

const BEFORE_QUOTED = [
  // JSON, YAML, code and attributes.
  beforeQuoted('[:=]', String.raw`${NAME_END}(?:["']\]?)?[ \t]*(?:[:?]?=|:)`),
  // A typed declaration, but not an attribute with a namespace.
  beforeQuoted('=', String.raw`${NAME_BEHIND}(?:${TYPE})[ \t]*:?=(?<!\w:(?!str)\w+=)`),
  // A call such as `define('DB_PASSWORD', '…')`.
  beforeQuoted(',', String.raw`\(\s*["']${NAME_END}["'][ \t]*,`),
  // An unspaced `password=b'…'`. Its prefix passes for a bare value too, and so may be masked already. A quote that
  // ends a URL or a command is told apart by what follows it.
  new RegExp(
    String.raw`=(?:${PREFIX}|\[redacted\])(["'])(?=(?:[\w!#$%*@^~-]|\\x)[^"'\r\n]{0,500}\1(?![^\s,;)]))(?<=(?:^|[\s(,])${NAME_BEHIND}=[^=]{2,11})`,
    'gi',
  ),
];
const DOUBLE_QUOTED = /[^\r\n]*?(?=(?<!\\)(?:\\\\){0,8}"|$)(?:\\\\){0,8}/my;
const QUOTED: Partial<Record<string, RegExp>> = { "'": /[^'\r\n]*/y, '`': /[^`\r\n]*/y };
/** A placeholder, or the end of a string, as in `"… password='" + typed`. */
const FILLED_IN_BY_CODE = /^(?:["']? ?[+.,)] |(?:%s|\$?\{[\w.]*\})?$)/;

/** Query strings, forms and environment files. */
const BEFORE_BARE = new RegExp(String.raw`=(?![=>]|\\?["'])(?<=${NAME_END}=)`, 'gi');
const BARE = /[^\s&;"'<>`]*/y;
const PATH_PARAMETER = /[^\s&;"'<>`/?#]*/y;
const IN_QUERY = /(?<=[?&][\w.%[\]-]{0,100})/y;
const IN_PATH = /(?<=\S;\w{0,16}sess(?:ion)?id)/iy;

/** INI, properties and git's configuration, which have a space beside the `=`. */
const BEFORE_SETTING = new RegExp(
  String.raw`=(?:[ \t]+|(?<=[ \t]=))(?![\s=>"'\\])(?<=${NAME_END}[ \t]*=[ \t]*)`,
  'gi',
);
const STARTS_LINE = /(?<=^[ \t]*[\w.-]+[ \t]*)/my;

/** `"password": "…"` and its like. */
export function* secretsInQuotes(text: string): Generator<Span> {
  for (const pattern of BEFORE_QUOTED) {
    let readTo = 0;
    for (const { 0: lead, groups, index } of matchesOf(text, pattern)) {
      const start = index + lead.length;
      if (index < readTo || !isSecretAt(text, start, groups?.name)) continue;
      const value = textAt(text, start, QUOTED[lead.slice(-1)] ?? DOUBLE_QUOTED);
      if (FILLED_IN_BY_CODE.test(value)) continue;
      readTo = start + value.length;
      yield spanOf(start, value);
    }
  }
}

/** `password=…` and its like. */
export function* secretsInParameters(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, groups, index } of matchesOf(text, BEFORE_BARE)) {
    const start = index + lead.length;
    if (index < readTo || !isSecretAt(text, start, groups?.name)) continue;
    const value = textAt(text, start, matchesAt(text, index, IN_PATH) ? PATH_PARAMETER : BARE);
    readTo = start + value.length;
    if (matchesAt(text, index, IN_QUERY) || !CODE.test(value)) yield spanOf(start, value);
  }
}

/** `password = …` and its like. On a line of its own, the value may have spaces. */
export function* secretsInSettings(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, groups, index } of matchesOf(text, BEFORE_SETTING)) {
    const start = index + lead.length;
    if (index < readTo || matchesAt(text, index, IN_QUERY) || !isSecretAt(text, start, groups?.name))
      continue;
    const value = textAt(text, start, matchesAt(text, index, STARTS_LINE) ? REST_OF_LINE : BARE).trimEnd();
    readTo = start + value.length;
    const withNextCharacter = value + text.charAt(readTo).trim();
    if (!CODE.test(value) && !EXPRESSION.test(withNextCharacter)) yield spanOf(start, value);
  }
}
