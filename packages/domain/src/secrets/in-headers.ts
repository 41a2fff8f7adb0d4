import { beginsAdvisoryAt, isSecretAt, NAME_BEHIND } from './names.js';
import { matchesAt, matchesOf, REST_OF_LINE, type Span, spanOf, textAt } from './span.js';
import { COOKIE_FLAG, looksRandom } from './vocabulary.js';

const HEADER_COLON = new RegExp(String.raw`:(?<=${NAME_BEHIND}:)(?!:)[ \t]*`, 'gi');
/** Read backwards from the colon: the name, and the quote or the start of a line before it. */
const LEAD = /(?<=(?:(['"`])|(^[ \t<>]*)|)([\w-]*))/my;

const REST_OF_QUOTE: Record<string, RegExp> = {
  // A shell writes an apostrophe within apostrophes as '\''.
  "'": /[^'\r\n]*(?:'\\''[^'\r\n]*){0,100}/y,
  '"': /[^\r\n]*?(?=(?<!\\)"|$)/my,
  '`': /[^`\r\n]*/y,
};
/** Within a sentence, a value ends at the first space that is not within a list of pairs. */
const REST_OF_PHRASE = /.*?(?=(?<!;|,(?= \w{1,32}=))\s|$)/my;

/** A well-known one, or any word that comes before an `Authorization` header's pairs. */
const SCHEME =
  /(?:Basic|Bearer|Negotiate|NTLM|OAuth|Token|Api-?Key)[ \t]+|(?<=authorization:[ \t]*)[\w-]{1,32} (?=\w{1,32}=[^=\s])/iy;
const SENTENCE = /[a-z]{1,16} [a-z]{1,16} [a-z]/y;
const COOKIE_NAME = /(?:^|[;,]) *([^=;,\s]+)=/g;
const COOKIE_VALUE = /[^;]*?(?=;|, [\w.-]{1,64}=|$)/y;

/** The values of headers, in a message, in a curl command or in a sentence. */
export function* secretsInHeaders(text: string): Generator<Span> {
  let readTo = 0;
  for (const match of matchesOf(text, HEADER_COLON)) {
    const afterColon = match.index + match[0].length;
    const wholeName = match.groups?.name ?? '';
    if (match.index < readTo) continue;
    if (!/authentication$/i.test(wholeName) && !isSecretAt(text, afterColon, wholeName)) continue;

    LEAD.lastIndex = match.index;
    const [, quote, lineStart, word = ''] = LEAD.exec(text) ?? [];
    const name = `${word}${match[0]}`.toLowerCase();
    const rest = REST_OF_QUOTE[quote ?? ''] ?? (lineStart === undefined ? REST_OF_PHRASE : REST_OF_LINE);
    const scheme = textAt(text, afterColon, SCHEME);
    const start = afterColon + scheme.length;
    const value = textAt(text, start, rest).trimEnd();
    readTo = start + value.length;

    if (name.includes('cookie:') && value.includes('=')) {
      yield* cookieValues(value, start, name.includes('set-cookie:'));
    } else if (
      scheme
        ? !matchesAt(text, start, SENTENCE)
        : isCredential(name, value, rest !== REST_OF_PHRASE) && !beginsAdvisoryAt(text, start, word)
    ) {
      yield spanOf(start, value);
    } else {
      readTo = start + textAt(text, start, REST_OF_PHRASE).length;
    }
  }
}

/** `Name: value` is also how sentences, YAML, code and rule ids are written. */
function isCredential(name: string, value: string, standsAlone: boolean): boolean {
  if (/^(?:["']|(?:true|false|null)$)/.test(value) || name.includes('set-cookie:')) return false;
  if (standsAlone && name.startsWith('x-')) return true;
  if (name.endsWith(':') && !/^(?:authorization|cookie|api-?key):/.test(name)) return false;
  if (/[({]|[,;]$|^\S+\s+=\s*["']/.test(value)) return false;

  const words = value.split(' ', 3);
  if (words.length === 1 && standsAlone && !/cookie:|authentication:/.test(name)) return true;
  return words.length <= 2 && words.some(looksRandom);
}

function* cookieValues(header: string, offset: number, hasFlags: boolean): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, 1: name = '', index } of matchesOf(header, COOKIE_NAME)) {
    if (index < readTo || (hasFlags && index > 0 && COOKIE_FLAG.test(name))) continue;
    const start = index + lead.length;
    const value = textAt(header, start, COOKIE_VALUE);
    readTo = start + value.length;
    yield spanOf(offset + start, value);
  }
}
