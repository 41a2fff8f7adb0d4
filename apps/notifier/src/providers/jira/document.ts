import { LINK_TEXT } from '../../notices/link.js';
import type { Message } from '../../notices/message.js';

// Atlassian Document Format. Its text nodes hold no markup, so scanned text needs no escaping. An empty one is refused.

const text = (value: string, ...marks: object[]) => ({
  type: 'text',
  text: value,
  ...(marks.length > 0 && { marks }),
});

const paragraph = (value: string) => ({
  type: 'paragraph',
  content: value
    .split('\n')
    .flatMap((line, index) => [...(index > 0 ? [{ type: 'hardBreak' }] : []), ...(line ? [text(line)] : [])]),
});

export function toDocument({ headline, facts, sections, link }: Message) {
  const factList = facts.map(({ label, value }) => ({
    type: 'listItem',
    content: [{ type: 'paragraph', content: [text(`${label}: `, { type: 'strong' }), text(value)] }],
  }));
  const content = [
    paragraph(headline),
    { type: 'bulletList', content: factList },
    ...sections.flatMap(({ heading, text: body, isCode }) => [
      { type: 'heading', attrs: { level: 3 }, content: [text(heading)] },
      isCode ? { type: 'codeBlock', content: [text(body)] } : paragraph(body),
    ]),
    link && { type: 'paragraph', content: [text(LINK_TEXT, { type: 'link', attrs: { href: link } })] },
  ];
  return { version: 1, type: 'doc', content: content.filter(Boolean) };
}
