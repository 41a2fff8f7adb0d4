import type { Document, Section } from '@sortie/contracts';
import { type Markup, markup, toStorable } from '@sortie/domain';
import { anchorOf, blockOf, factList, inline, tagOf } from './html-blocks.js';
import { stylesheet } from './stylesheet.js';
import { textOf, titleOf } from './text.js';

/** A link to an anchor that begins so is left empty, for the number of the anchor's page. */
export const PAGE_NUMBER_PREFIX = 'page-of-';

const MAX_FOOTER_LENGTH = 90;

/** The page that is printed. It is whole in itself: it loads nothing, and its policy lets it load nothing. */
export const toHtml = (document: Document): string =>
  markup`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <title>${textOf(titleOf(document))}</title>
  <style>${stylesheet(toStorable(textOf(titleOf(document)), MAX_FOOTER_LENGTH))}</style>
</head>
<body>
  ${cover(document)}
  <nav><h1>Contents</h1>${document.sections.map(entriesOf)}</nav>
  ${document.sections.map(sectionOf)}
</body>
</html>`.source;

const LONG_SUBJECT = 60;

const cover = ({ kind, subject, facts }: Document): Markup => markup`<header>
  <div class="banner">
    <p class="kind">${inline(kind)}</p>
    <p class="subject ${subject.length > LONG_SUBJECT && 'long'}">${inline(subject)}</p>
  </div>
  ${factList(facts)}
  <p class="notice">Confidential. This document may describe weaknesses that are not yet fixed. Prepared with Sortie.</p>
</header>`;

const entry = ({ id, title, tag }: Section, level: string): Markup => markup`<div class="${level}">
  <a class="title" href="#${anchorOf(id)}">${inline(title)}</a>${tag && tagOf(tag)}
  <a class="page" href="#${PAGE_NUMBER_PREFIX}${id}"></a>
</div>`;

const entriesOf = (section: Section): Markup[] => [
  entry(section, 'major'),
  ...(section.sections ?? []).map((part) => entry(part, 'minor')),
];

const headingText = ({ id, title }: Section): Markup =>
  markup`<span id="${PAGE_NUMBER_PREFIX}${id}">${inline(title)}</span>`;

const sectionOf = (section: Section): Markup => markup`<section class="${section.startsPage && 'fresh'}">
  <h1 id="${anchorOf(section.id)}">${headingText(section)}</h1>
  ${section.tag && markup`<p>${tagOf(section.tag)}</p>`}
  ${section.blocks.map(blockOf)}
  ${section.sections?.map(partOf)}
</section>`;

const partOf = (part: Section): Markup => markup`<article class="${part.startsPage && 'fresh'}">
  <div class="head" id="${anchorOf(part.id)}"><h2>${headingText(part)}</h2>${part.tag && tagOf(part.tag)}</div>
  ${part.blocks.map(blockOf)}
</article>`;
