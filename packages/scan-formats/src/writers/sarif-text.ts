import { toPlainLine } from '@sortie/domain';

/** GitHub's limit on a rule's descriptions. */
export const MAX_TEXT_LENGTH = 1024;

/** Links, HTML, entities, code and emphasis. An underscore within a word is none of these. */
const INLINE_MARKUP = /[\\[\]<`*~]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi;
/** Headings, quotes, lists, rules and tables. */
const BLOCK_MARKUP = /^[#>+=|:-]|(?<=^\d{1,9})[.)](?= |$)/;
const WHOLE_ESCAPES = /^(?:\\.|\{\{|\}\}|[^\\{}])*/s;

/** Scanned text as a message in which SARIF finds no placeholder or link, and Markdown no markup. */
export function toMessageText(text: string, maxLength = MAX_TEXT_LENGTH): string {
  const escaped = text.split(/\r?\n/).map(escapeLine).join('\n').trim();
  if (escaped.length <= maxLength) return escaped.toWellFormed();

  const [kept = ''] = WHOLE_ESCAPES.exec(escaped.slice(0, maxLength - 1)) ?? [];
  return `${kept}…`.toWellFormed();
}

const escapeLine = (line: string): string =>
  toPlainLine(line)
    .trim()
    .replace(INLINE_MARKUP, String.raw`\$&`)
    .replace(BLOCK_MARKUP, String.raw`\$&`)
    .replace(/[{}]/g, '$&$&');
