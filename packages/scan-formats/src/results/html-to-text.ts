import { compile } from 'html-to-text';

/** Newer ZAP reports have plain text in the same fields. */
const IS_HTML = /<\/(?:p|li|b|i|a|ul)>|<br ?\/?>/i;
/** Only these are markup. ZAP leaves any other tag unescaped, as in "remove the <script> element". */
const TAG_OR_TEXT =
  /<(\/?(?:p|div|ul|ol|li|br|table|tbody|tr|td|th|pre|code|h[1-6]|a|b|i|em|strong|span|wbr)(?:\s[^<>]*)?\/?>)?/gi;
/** Further tags stay as text, since the time that parsing takes grows with the square of their depth. */
const MAX_TAGS = 1000;

const convert = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 100, maxInputLength: Infinity },
  selectors: [
    { selector: 'a', options: { linkBrackets: ['(', ')'] } },
    ...['ul', 'ol'].map((selector) => ({ selector, format: 'unorderedList', options: { itemPrefix: '- ' } })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, format: 'paragraph' })),
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
  ],
});

/** Plain text, in which a link's address follows its words. */
export function htmlToText(html: string | undefined): string | undefined {
  if (html === undefined || !IS_HTML.test(html)) return html?.trim();
  let tags = 0;
  const escaped = html.replace(TAG_OR_TEXT, (all, tag: string | undefined) =>
    tag && ++tags <= MAX_TAGS ? all : `&lt;${tag ?? ''}`,
  );
  return convert(escaped)
    .replaceAll(' \n', '\n')
    .replace(/\n\s*\n/g, '\n\n')
    .trim();
}
