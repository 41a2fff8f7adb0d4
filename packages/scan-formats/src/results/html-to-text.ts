import { decodeHTMLStrict } from 'entities';

/** Only these are markup. ZAP leaves any other tag unescaped, as in "remove the <script> element". */
const TAG =
  /<(\/?)(p|div|ul|ol|li|br|table|tbody|tr|td|th|pre|code|h[1-6]|a|b|i|em|strong|span|wbr)(\s[^<>]*)?\/?>/gi;
/** Newer ZAP reports have plain text in the same fields. */
const IS_HTML = /<\/(?:p|li|b|i|a|ul)>|<br ?\/?>/i;
const BLOCK = /^(?:p|div|ul|ol|table|pre|h\d)$/;
const OPENERS: Partial<Record<string, string>> = { br: '\n', tr: '\n', li: '\n- ', td: ' ', th: ' ' };
const HREF = /\shref=["']([^"']+)/i;

/** Plain text, in which a link's address follows its words. */
export function htmlToText(html: string | undefined): string | undefined {
  if (html === undefined || !IS_HTML.test(html)) return html?.trim();

  let link: string | undefined;
  const text = html.replace(TAG, (_, slash: string, tag: string, attributes: string | undefined) => {
    const name = tag.toLowerCase();
    if (BLOCK.test(name)) return '\n\n';
    if (name !== 'a') return slash ? '' : (OPENERS[name] ?? '');
    const address = slash && link ? ` (${link})` : '';
    link = HREF.exec(attributes ?? '')?.[1];
    return address;
  });
  return decodeHTMLStrict(text)
    .replace(/\n\s*\n/g, '\n\n')
    .trim();
}
