import { markup } from '@sortie/domain';
import { LINK_TEXT } from '../notices/link.js';
import type { Message } from '../notices/message.js';

export const toText = ({ headline, facts, sections, link }: Message): string =>
  [
    headline,
    facts.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    ...sections.map(({ heading, text }) => `${heading}\n${text.replace(/^(?=.)/gm, '  ')}`),
    link && `${LINK_TEXT}: ${link}`,
  ]
    .filter(Boolean)
    .join('\n\n');

const WRAPPED = 'white-space:pre-wrap;overflow-wrap:anywhere;word-break:break-word';
const LABEL = 'padding:2px 16px 2px 0;color:#57606a;font-weight:400;white-space:nowrap';
const CODE =
  'font:12px/1.5 ui-monospace,Menlo,Consolas,monospace;background:#f4f5f7;padding:12px;border-radius:4px';

/** Styles are inline, since mail readers drop the rest. It loads nothing. */
export function toHtml({ headline, facts, sections, link }: Message): string {
  const rows = facts.map(
    ({ label, value }) =>
      markup`<tr><th align="left" valign="top" style="${LABEL}">${label}</th><td style="${WRAPPED}">${value}</td></tr>`,
  );
  const blocks = sections.map(
    ({ heading, text, isCode }) =>
      markup`<h2 style="font-size:14px;margin:20px 0 4px">${heading}</h2><div style="${WRAPPED};${isCode && CODE}">${text}</div>\n`,
  );
  return markup`<!doctype html><html lang="en"><body style="margin:0;padding:24px;background:#fff">
<div style="max-width:680px;font:14px/1.5 system-ui,Arial,sans-serif;color:#1f2328">
<h1 style="font-size:18px;line-height:1.3;margin:0 0 12px;${WRAPPED}">${headline}</h1>
<table role="presentation" style="border-collapse:collapse;font:inherit">${rows}</table>
${blocks}${link !== null && markup`<p style="margin-top:20px"><a href="${link}">${LINK_TEXT}</a></p>`}
</div></body></html>`.source;
}
