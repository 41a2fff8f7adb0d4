import {
  type Block,
  type Column,
  type Document,
  type Fact,
  type Line,
  type Section,
  SEVERITY_NAMES,
} from '@sortie/contracts';
import { numeral, SEVERITIES } from '@sortie/domain';
import { codeBlock, inline, prose } from './markdown-text.js';
import { minuteOf, titleOf } from './text.js';

export function toMarkdown(document: Document): string {
  const parts = [
    heading(1, titleOf(document)),
    factList(document.facts),
    ...document.sections.flatMap((section) => partsOf(section, 2)),
  ];
  return `${parts.filter((part) => part !== '').join('\n\n')}\n`;
}

const partsOf = ({ title, tag, blocks, sections = [] }: Section, level: number): string[] => [
  heading(level, tag ? `${title} (${tag.text})` : title),
  ...blocks.map((block) => blockOf(block, level + 1)),
  ...sections.flatMap((section) => partsOf(section, level + 1)),
];

function blockOf(block: Block, headingLevel: number): string {
  switch (block.type) {
    case 'heading':
      return heading(headingLevel, block.text);
    case 'paragraph':
      return inline(block.text);
    case 'callout':
      return `> ${inline(block.text)}`;
    case 'prose':
      return prose(block.text);
    case 'code':
      return codeBlock(block.text);
    case 'list':
      return block.items.map((item) => `- ${inline(item)}`).join('\n');
    case 'steps':
      return block.items.map((item, index) => `${index + 1}. ${inline(item)}`).join('\n');
    case 'facts':
      return factList(block.facts);
    case 'figures':
      return table(
        block.figures.map(({ label }) => numeric(label)),
        [block.figures.map(({ value }) => value)],
      );
    case 'table':
      return table(block.columns, block.rows);
    case 'bars':
      return table(
        [{ title: block.labelTitle }, numeric(block.valueTitle)],
        block.bars.map(({ label, value }) => [label, numeral(value)]),
      );
    case 'trend':
      return table(
        [{ title: 'When' }, ...SEVERITIES.map((severity) => numeric(SEVERITY_NAMES[severity]))],
        block.points.map(({ at, counts, isNow }) => [
          isNow ? 'Now' : minuteOf(at),
          ...SEVERITIES.map((severity) => numeral(counts[severity])),
        ]),
      );
  }
}

const heading = (level: number, text: string): string => `${'#'.repeat(level)} ${inline(text)}`;

const factList = (facts: Fact[]): string =>
  facts.map(({ label, value }) => `- **${inline(label)}:** ${inline(value)}`).join('\n');

const numeric = (title: string) => ({ title, isNumeric: true as const });

const table = (columns: Omit<Column, 'width'>[], rows: Line[][]): string =>
  [
    columns.map(({ title }) => inline(title)),
    columns.map(({ isNumeric }) => (isNumeric ? '--:' : '---')),
    ...rows.map((cells) => cells.map(inline)),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
