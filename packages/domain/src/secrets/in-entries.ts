import { beginsAdvisoryAt, isSecretAt, looksGeneratedAt, NAME_BEHIND } from './names.js';
import { matchesAt, matchesOf, type Span, spanOf, textAt } from './span.js';
import { CODE, EXPRESSION } from './vocabulary.js';

/** YAML's and a properties file's `:`, Make's `:=` and `?=`, and Puppet's `=>`. */
const SIGN = String.raw`(?::=|\?=|=>|:(?![:=]))`;
const BEFORE_VALUE = new RegExp(
  String.raw`${SIGN}(?=[ \t]*[^\s"'\x60\\])(?<=${NAME_BEHIND}["']?[ \t]*(?::=?|\?=|=>))[ \t]*`,
  'gi',
);
/** Their cookies' names and their schemes stay readable. */
const HEADER_WITH_PARTS = /(?:cookie|authorization)$/i;
/** What stands before the name, if nothing but indentation, a list's dash or `export` does. */
const INDENT = /(?<=^([ \t]*(?:(?:-|export)[ \t]+)?)["']?[\w.-]+["']?[ \t]*)/my;
const ONLY_WORD = /\S+(?=[ \t]*$|[ \t]+#)/my;
const WORD = /[^\s"'`<>,;&\\)\]}]*/y;
/** A variable, a list, or an item of one in code. */
const NO_LITERAL = /^(?:[$(<]|\[(?!redacted\]$))|[,;({]$/;

/** With no space, `name:word` is also how rules, images and Maven's packages are named. */
const UNSPACED = /(?<=\S):\S/y;
const AFTER_PLAIN_NAME = /(?<=(?:^|[\s{,])(?:\w+|[\w.]+\.password))/imy;

const NEXT_LINE = /[ \t]*\r?\n([ \t]+)([^\s#]\S*[^\s:,;])(?=[ \t]*$)/my;

/** `password: …` and its like with no quotes: a line's only word, or elsewhere one that looks generated. */
export function* secretsInEntries(text: string): Generator<Span> {
  let readTo = 0;
  for (const { 0: lead, groups, index } of matchesOf(text, BEFORE_VALUE)) {
    const start = index + lead.length;
    const name = groups?.name ?? '';
    if (index < readTo || !isSecretAt(text, start, name)) continue;
    if (HEADER_WITH_PARTS.test(name) || beginsAdvisoryAt(text, start, name)) continue;

    const isUnspaced = lead === ':' && matchesAt(text, index, UNSPACED);
    if (isUnspaced && !matchesAt(text, index, AFTER_PLAIN_NAME)) continue;
    INDENT.lastIndex = index;
    const indent = isUnspaced ? undefined : INDENT.exec(text)?.[1];
    const onlyWord = indent === undefined ? '' : textAt(text, start, ONLY_WORD);

    if (indent !== undefined && isLiteral(onlyWord)) {
      readTo = start + onlyWord.length;
      yield spanOf(start, onlyWord);
      yield* furtherLines(text, readTo, indent.length);
    } else if (looksGeneratedAt(text, start)) {
      const word = textAt(text, start, WORD);
      readTo = start + word.length;
      yield spanOf(start, word);
    }
  }
}

const isLiteral = (word: string): boolean =>
  word !== '' && !NO_LITERAL.test(word) && !CODE.test(word) && !EXPRESSION.test(word);

/** A value in YAML goes on in the lines that are indented further than its name, as after `password: |`. */
function* furtherLines(text: string, from: number, nameColumn: number): Generator<Span> {
  for (let end = from; ;) {
    NEXT_LINE.lastIndex = end;
    const [line = '', indent = '', word = ''] = NEXT_LINE.exec(text) ?? [];
    if (indent.length <= nameColumn) return;
    end += line.length;
    yield spanOf(end - word.length, word);
  }
}
