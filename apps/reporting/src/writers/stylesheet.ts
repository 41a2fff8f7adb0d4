import { type Markup, markup } from '@sortie/domain';

/** For the inside of a CSS string. It leaves nothing that CSS or `markup` would act on. */
const cssText = (text: string): string =>
  text.replace(/[^a-z\d]/giu, (character) => `\\${character.codePointAt(0)?.toString(16) ?? ''} `);

const SANS = markup`'Noto Sans', 'Noto Sans CJK SC', 'Helvetica Neue', Arial, sans-serif, 'Noto Color Emoji'`;
const MONO = markup`'Noto Sans Mono', 'Noto Sans CJK SC', Menlo, monospace, 'Noto Color Emoji'`;

/** The footer is a margin box, which Chromium prints from version 131. Each tone is dark enough for white text. */
export const stylesheet = (footer: string): Markup => markup`
@page {
  size: A4; margin: 20mm 19mm 22mm;
  @bottom-left { content: "${cssText(footer)}"; font: 7.5pt ${SANS}; color: #5f6b7a; }
  @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 7.5pt ${SANS}; color: #5f6b7a; white-space: nowrap; }
}
@page :first { margin: 0; @bottom-left { content: none; } @bottom-right { content: none; } }

:root { --ink: #1b2330; --navy: #14233c; --muted: #5f6b7a; --rule: #dde2e9; --wash: #f4f6f9; }
.critical { --tone: #7d1038; } .high, .bad { --tone: #c93a22; } .medium { --tone: #b06a00; }
.low { --tone: #2572a8; } .info, .neutral { --tone: #6b7684; } .good { --tone: #1f7a4d; }

* { box-sizing: border-box; }
body { margin: 0; font: 9.5pt/1.5 ${SANS}; color: var(--ink); overflow-wrap: anywhere; font-variant-ligatures: none; }
p, ul, ol, dl, pre, table, figure, .figures { margin: 0 0 8pt; }
ul, ol { padding-left: 16pt; }
li { margin-bottom: 3pt; }
a { color: #17508f; text-decoration: none; }
code, pre { font-family: ${MONO}; font-size: 8pt; }
pre {
  padding: 7pt 9pt; background: var(--wash); border-radius: 3pt; white-space: pre-wrap; line-height: 1.45; tab-size: 4;
  box-decoration-break: clone;
}
.prose { white-space: pre-line; }
.muted { color: var(--muted); }

header { height: 296mm; position: relative; break-after: page; overflow: hidden; }
header .banner {
  height: 138mm; padding: 0 24mm 18mm; background: var(--navy); color: white;
  display: flex; flex-direction: column; justify-content: flex-end;
}
header .kind { font-size: 12pt; letter-spacing: 0.08em; text-transform: uppercase; color: #a9c1e3; }
header .subject { font-size: 28pt; font-weight: 700; line-height: 1.2; margin: 0; }
header .subject.long { font-size: 16pt; }
header dl { margin: 18mm 24mm; font-size: 10.5pt; row-gap: 7pt; }
header .notice { position: absolute; inset: auto 24mm 16mm; font-size: 8pt; color: var(--muted); }

nav { break-after: page; }
nav div { display: flex; align-items: center; gap: 7pt; break-inside: avoid; }
nav a { color: inherit; }
nav .title { flex: 1; min-width: 0; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
nav .page { flex: none; width: 22pt; height: 12pt; }
nav .major { font-size: 10.5pt; font-weight: 700; padding: 6pt 0; border-bottom: 0.5pt solid var(--rule); }
nav .minor { font-size: 9pt; padding: 2.5pt 0 2.5pt 10pt; }

h1, .head, .heading { break-after: avoid; break-inside: avoid; }
p:has(+ figure, + table, + .figures), h1 + p:has(+ article) { break-after: avoid; }
/* An inline box stands taller than its line, so at the top of a page its anchor would lie on the page before. */
h1 span, h2 span { display: block; }
h1 { font-size: 17pt; line-height: 1.25; color: var(--navy); margin: 0 0 10pt; }
h2 { font-size: 12pt; line-height: 1.3; color: var(--navy); margin: 0; flex: 1; min-width: 0; }
section + section { margin-top: 24pt; }
section.fresh, article.fresh { break-before: page; margin-top: 0; }
article { margin-top: 20pt; }
.head { display: flex; gap: 10pt; align-items: baseline; padding-top: 8pt; margin-bottom: 7pt; border-top: 1.25pt solid var(--navy); }
.heading { font-size: 11pt; font-weight: 700; color: var(--navy); margin: 13pt 0 4pt; }
article .heading { font-size: 9.5pt; margin: 9pt 0 2pt; }

.tag {
  display: inline-block; flex: none; min-width: 44pt; padding: 0.5pt 5pt; border-radius: 2.5pt; background: var(--tone);
  color: white; font-size: 7.5pt; font-weight: 700; text-align: center; white-space: nowrap;
}
.callout { padding: 8pt 11pt; background: var(--wash); border-left: 3pt solid var(--tone); break-inside: avoid; }

dl { display: grid; grid-template-columns: 36mm minmax(0, 1fr); gap: 2pt 8pt; align-items: baseline; }
dt { color: var(--muted); }
dd { margin: 0; }
article dl { font-size: 8.5pt; grid-template-columns: 26mm minmax(0, 1fr); row-gap: 1pt; break-inside: avoid; }

table { width: 100%; table-layout: fixed; border-collapse: collapse; font-size: 8.5pt; line-height: 1.4; }
th { text-align: left; font-size: 8pt; color: var(--muted); border-bottom: 1pt solid var(--muted); vertical-align: bottom; }
td { border-bottom: 0.5pt solid var(--rule); vertical-align: baseline; }
th, td { padding: 4pt 8pt 4pt 0; }
td code { font-size: 7.5pt; }
tr { break-inside: avoid; }
.numeric { text-align: right; }

.figures { display: flex; gap: 7pt; margin: 11pt 1pt 11pt 0; break-inside: avoid; }
.figures div { flex: 1; padding: 7pt 10pt; border: 0.5pt solid var(--rule); border-radius: 3pt; font-size: 8pt; color: var(--muted); }
.figures strong { display: block; font-size: 18pt; line-height: 1.25; color: var(--navy); }

figure { break-inside: avoid; margin-top: 11pt; }
figcaption { font-size: 11pt; font-weight: 700; color: var(--navy); margin-bottom: 5pt; }
.bars { display: grid; grid-template-columns: fit-content(45%) 1fr auto; gap: 4pt 10pt; align-items: center; font-size: 9pt; }
.bar { display: contents; }
.bar strong { text-align: right; }
.track { height: 10pt; background: var(--wash); }
.fill { display: block; height: 100%; min-width: 1.5pt; background: var(--tone); }
svg { width: 100%; }
svg rect { fill: var(--tone); }
svg line { stroke: var(--muted); stroke-width: 0.75; }
svg text { font-size: 10px; fill: var(--muted); text-anchor: middle; }
svg .total { font-weight: 700; fill: var(--ink); }
.legend { display: flex; justify-content: center; gap: 14pt; font-size: 8pt; color: var(--muted); }
.legend i { display: inline-block; width: 7pt; height: 7pt; margin-right: 4pt; background: var(--tone); }
`;
