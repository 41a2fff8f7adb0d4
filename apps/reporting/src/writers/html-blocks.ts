import type { Block, Column, Fact, Line, Run, Tone } from '@sortie/contracts';
import { type Markup, markup, withLineFeeds } from '@sortie/domain';
import { barChart, trendChart } from './charts.js';
import { paragraphsOf, runsOf, textOf } from './text.js';

export const anchorOf = (sectionId: string): string => `section-${sectionId}`;

export const tagOf = ({ text, tone }: { text: string; tone: Tone }): Markup =>
  markup`<span class="tag ${tone}">${textOf(text)}</span>`;

function runOf(run: Run): Markup {
  const text = textOf(run);
  if (typeof run === 'string') return markup`${text}`;
  switch (run.as) {
    case 'strong':
      return markup`<strong>${text}</strong>`;
    case 'code':
      return markup`<code>${text}</code>`;
    case 'muted':
      return markup`<span class="muted">${text}</span>`;
    case 'tag':
      return tagOf(run);
    case 'link':
      return markup`<a href="#${anchorOf(run.sectionId)}">${text}</a>`;
  }
}

export const inline = (line: Line): Markup[] => runsOf(line).map(runOf);

export const factList = (facts: Fact[]): Markup =>
  markup`<dl>${facts.map(({ label, value }) => markup`<dt>${inline(label)}</dt><dd>${inline(value)}</dd>`)}</dl>`;

const itemsOf = (items: Line[]) => items.map((item) => markup`<li>${inline(item)}</li>`);

function table(columns: Column[], rows: Line[][]): Markup {
  const total = columns.reduce((sum, { width }) => sum + width, 0);
  const classes = columns.map(({ isNumeric }) => isNumeric && markup` class="numeric"`);
  const head = columns.map(
    ({ title, width }, index) =>
      markup`<th${classes[index]} style="width: ${(100 * width) / total}%">${inline(title)}</th>`,
  );
  const body = rows.map(
    (cells) =>
      markup`<tr>${cells.map((cell, index) => markup`<td${classes[index]}>${inline(cell)}</td>`)}</tr>`,
  );
  return markup`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

export function blockOf(block: Block): Markup {
  switch (block.type) {
    case 'heading':
      // Not an element of its own, which would fill the PDF's outline with each finding's parts.
      return markup`<p class="heading">${inline(block.text)}</p>`;
    case 'paragraph':
      return markup`<p>${inline(block.text)}</p>`;
    case 'callout':
      return markup`<p class="callout ${block.tone}">${inline(block.text)}</p>`;
    case 'prose':
      return markup`${paragraphsOf(block.text).map((paragraph) => markup`<p class="prose">${paragraph}</p>`)}`;
    case 'code':
      return markup`<pre>${withLineFeeds(block.text)}</pre>`;
    case 'list':
      return markup`<ul>${itemsOf(block.items)}</ul>`;
    case 'steps':
      return markup`<ol>${itemsOf(block.items)}</ol>`;
    case 'facts':
      return factList(block.facts);
    case 'figures':
      return markup`<div class="figures">${block.figures.map(
        ({ label, value }) => markup`<div><strong>${inline(value)}</strong>${inline(label)}</div>`,
      )}</div>`;
    case 'table':
      return table(block.columns, block.rows);
    case 'bars':
      return barChart(`${block.valueTitle} by ${block.labelTitle.toLowerCase()}`, block.bars);
    case 'trend':
      return trendChart(block.points);
  }
}
