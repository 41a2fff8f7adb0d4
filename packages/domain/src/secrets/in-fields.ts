import { matchesOf, type Span, spanOf, textAt } from './span.js';
import { SECRET_NAME } from './vocabulary.js';

const NAME_END = String.raw`${SECRET_NAME}(?:\]|%5D)?`;

/** JSON, YAML, code and attributes. The quotes are escaped where JSON is itself in a string. */
const BEFORE_QUOTED = new RegExp(
  String.raw`[:=](?<=${NAME_END}(?:\\?["']\]?)?[ \t]{0,8}.)>?\s{0,40}(?:\[\s{0,40})?(\\?["'])`,
  'gi',
);
const QUOTED: Record<string, RegExp> = {
  '"': /[^\r\n]*?(?=(?<!\\)(?:\\\\){0,8}"|$)(?:\\\\){0,8}/my,
  "'": /[^'\r\n]*/y,
};
const ESCAPE_QUOTED = /[^\r\n]*?(?=\\["']|$)/my;
/** A placeholder, or the end of a string, as in `"… password='" + typed`. */
const FILLED_IN_BY_CODE = /^(?:["']? ?[+.,)] |(?:%s|\$?\{[\w.]*\})?$)/;

/** Query strings, forms and environment files. `%3D` is how a URL within a URL has it. */
const BEFORE_BARE = new RegExp(String.raw`(?:=(?![=>]|\\?["'])|%3D)(?<=${NAME_END}(?:=|%3D))`, 'gi');
const BARE = /[^\s&;"'<>`]*/y;
const PATH_PARAMETER = /[^\s&;"'<>`/?#]*/y;
const IN_QUERY = /(?<=[?&][\w.%[\]-]{0,100})/y;
const IN_PATH = /(?<=\S;\w{0,16}sess(?:ion)?id)/iy;
/** A call, a subscript, a variable, or an argument in a list. */
const CODE = /^(?:[\w.]{1,80}[([]|\$[{(]|\{|[a-z_.]{1,80}[,)]|(?:true|false|null|none)$)/i;

const startsAt = (text: string, index: number, lookBehind: RegExp): boolean => {
  lookBehind.lastIndex = index;
  return lookBehind.test(text);
};

/** `"password": "…"` and its like. */
export function* secretsInQuotes(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, 1: quote = '', index } of matchesOf(text, BEFORE_QUOTED)) {
    if (index < readTo) continue;
    const start = index + lead.length;
    const value = textAt(text, start, QUOTED[quote] ?? ESCAPE_QUOTED);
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
    const value = textAt(text, start, startsAt(text, index, IN_PATH) ? PATH_PARAMETER : BARE);
    readTo = start + value.length;
    if (startsAt(text, index, IN_QUERY) || !CODE.test(value)) yield spanOf(start, value);
  }
}
