import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { documentOf, hostileText } from '../test-support/documents.js';
import { toMarkdown } from './markdown.js';

const reader = new MarkdownIt({ html: true, linkify: true });
// GitHub links only what has a scheme, `www.` or `@`.
reader.linkify.set({ fuzzyLink: false });

const withoutSpace = (text) => text.replace(/\s/g, '');

/** The elements and the text that a reader sees. How many paragraphs and breaks prose has depends on its lines. */
function read(text) {
  const tokens = reader.parse(toMarkdown(documentOf(text)), {}).flatMap((token) => token.children ?? token);
  const isText = ({ type }) => ['text', 'code_inline', 'fence'].includes(type);
  return {
    elements: tokens
      .filter((token) => !isText(token) && !/^paragraph|^hardbreak/.test(token.type))
      .map(({ type }) => type),
    text: withoutSpace(
      tokens
        .filter(isText)
        .map(({ content }) => content)
        .join(''),
    ),
  };
}

test('whatever a text holds, it reads back as that text and adds no element', () => {
  const plain = read('PLAIN');
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(read(text)).toEqual({
        elements: plain.elements,
        text: plain.text.replaceAll('PLAIN', () => withoutSpace(text)),
      });
    }),
    { seed: 6, numRuns: 400 },
  );
});

test('evidence keeps its lines, and its own fences stay inside it', () => {
  const markdown = toMarkdown(documentOf('GET / HTTP/1.1\r\n\r\n```\r\n  <b>\u001B[2J'));
  expect(markdown).toContain('````text\nGET / HTTP/1.1\n\n```\n  <b>\uFFFD[2J\n````');
});
