import { matchesAt, matchesOf, REST_OF_LINE, type Span, spanOf, textAt } from './span.js';
import { SECRET_NAME } from './vocabulary.js';

const NAME_END = String.raw`${SECRET_NAME}\]?`;

/** JSON, YAML, code and attributes, and calls such as `define('DB_PASSWORD', '…')`. */
const BEFORE_QUOTED = new RegExp(
  String.raw`(?:[:=](?<=${NAME_END}(?:["']\]?)?[ \t]{0,8}.)>?|,(?<=\( ?["'][\w.-]{0,64}${NAME_END}["'] ?,))` +
    String.raw`\s{0,40}(?:\[\s{0,40})?(["'])`,
  'gi',
);
const DOUBLE_QUOTED = /[^\r\n]*?(?=(?<!\\)(?:\\\\){0,8}"|$)(?:\\\\){0,8}/my;
const SINGLE_QUOTED = /[^'\r\n]*/y;
/** A placeholder, or the end of a string, as in `"… password='" + typed`. */
const FILLED_IN_BY_CODE = /^(?:["']? ?[+.,)] |(?:%s|\$?\{[\w.]*\})?$)/;

/** Query strings, forms and environment files. */
const BEFORE_BARE = new RegExp(String.raw`=(?![=>]|\\?["'])(?<=${NAME_END}=)`, 'gi');
const BARE = /[^\s&;"'<>`]*/y;
const PATH_PARAMETER = /[^\s&;"'<>`/?#]*/y;
const IN_QUERY = /(?<=[?&][\w.%[\]-]{0,100})/y;
const IN_PATH = /(?<=\S;\w{0,16}sess(?:ion)?id)/iy;
/** A call, a subscript, a variable, or an argument in a list. */
const CODE = /^(?:[\w.]{1,80}[([]|\$[{(]|\{|[a-z_.]{1,80}[,)]|(?:true|false|null|none)$)/i;

/** INI, properties and git's configuration, which have a space beside the `=`. */
const BEFORE_SETTING = new RegExp(
  String.raw`=(?<=${NAME_END}[ \t]{0,8}=)(?:[ \t]{1,40}|(?<=[ \t]=))(?![\s=>"'\\])`,
  'gi',
);
const STARTS_LINE = /(?<=^[ \t]{0,40}[\w.-]{1,100}[ \t]{0,8})/my;
/** A bound parameter, a keyword, or a variable that ends a statement. */
const EXPRESSION = /^(?:[?:]|(?:await|new|await new) |[a-z_.$]{1,80}(?:;|$(?<=\.[a-z_]+)))/i;

/** `"password": "…"` and its like. */
export function* secretsInQuotes(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, 1: quote, index } of matchesOf(text, BEFORE_QUOTED)) {
    if (index < readTo) continue;
    const start = index + lead.length;
    const value = textAt(text, start, quote === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED);
    if (FILLED_IN_BY_CODE.test(value)) continue;
    readTo = start + value.length;
    yield spanOf(start, value);
  }
}

/** `password=…` and its like. */
export function* secretsInParameters(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, index } of matchesOf(text, BEFORE_BARE)) {
    if (index < readTo) continue;
    const start = index + lead.length;
    const value = textAt(text, start, matchesAt(text, index, IN_PATH) ? PATH_PARAMETER : BARE);
    readTo = start + value.length;
    if (matchesAt(text, index, IN_QUERY) || !CODE.test(value)) yield spanOf(start, value);
  }
}

/** `password = …` and its like. On a line of its own, the value may have spaces. */
export function* secretsInSettings(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, index } of matchesOf(text, BEFORE_SETTING)) {
    if (index < readTo || matchesAt(text, index, IN_QUERY)) continue;
    const start = index + lead.length;
    const value = textAt(text, start, matchesAt(text, index, STARTS_LINE) ? REST_OF_LINE : BARE).trimEnd();
    readTo = start + value.length;
    const withNextCharacter = value + text.charAt(readTo).trim();
    if (!CODE.test(value) && !EXPRESSION.test(withNextCharacter)) yield spanOf(start, value);
  }
}
