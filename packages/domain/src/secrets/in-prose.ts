import { matchesAt, matchesOf, type Span, spanOf } from './span.js';
import { COOKIE_FLAG } from './vocabulary.js';

const COOKIE_WORD = /cookie|httponly|samesite|; ?path=/i;
/** One in a query follows a `?` or `&`. A full stop after it ends the sentence. */
const PAIR = /=(?<=(?:^|[\s"'(`])([\w.$-]{1,64})=)"?([^\s;,"'<>`]*[^\s;,"'<>`.)])/g;

/** An option, as in the advisory of a library for cookies. */
const BOOLEAN = /^(?:true|false)$/;

const IN_TAG_OR_HEADER = /(?<=<\w[^<>]{0,200}|^[ \t]{0,80}\w+-[\w-]+:.{0,200})/my;
/** Earlier in the paragraph, and not as a header's name or a property in code. */
const AFTER_MENTION = /(?<=(?<![\w.-])cookie(?!: \S)(?:(?!\n\r?\n)[^<>]){0,200})/iy;
const BEFORE_MENTION = /["'`]?(?: cookie|; ?(?:path=|domain=|expires=|httponly|secure|samesite))/iy;

/** `name=value` with no header before it: near a word about cookies, or anywhere if the text is about them. */
export function* cookiesInProse(text: string, isAboutCookies: boolean): Generator<Span> {
  if (!isAboutCookies && !COOKIE_WORD.test(text)) return;

  for (const { 0: whole, 1: name = '', 2: value = '', index } of matchesOf(text, PAIR)) {
    const end = index + whole.length;
    if (COOKIE_FLAG.test(name) || BOOLEAN.test(value) || matchesAt(text, index, IN_TAG_OR_HEADER)) continue;
    if (isAboutCookies || matchesAt(text, end, BEFORE_MENTION) || matchesAt(text, index, AFTER_MENTION)) {
      yield spanOf(end - value.length, value);
    }
  }
}
