import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { documentOf, hostileText } from '../test-support/documents.js';
import { toHtml } from './html.js';

const FOOTER = /@bottom-left \{ content: "([^"]*)"/;

/** Every tag with its attributes, and the style sheet but for the footer's text. Prose may be several paragraphs. */
function structureOf(text) {
  const html = toHtml(documentOf(text)).replace(/<p class="prose">[^<]*<\/p>/g, '');
  return {
    tags: html.replace('subject long', 'subject ').match(/<[^>]*>/g),
    style: /<style>([^<]*)/.exec(html)[1].replace(FOOTER, ''),
  };
}

test('whatever a text holds, it adds no tag, attribute or style', () => {
  const plain = structureOf('plain');
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(structureOf(text)).toEqual(plain);
      expect(FOOTER.exec(toHtml(documentOf(text)))[1]).toMatch(/^([a-z\d]|\\[\da-f]+ )+$/i);
    }),
    { seed: 6, numRuns: 200 },
  );
});
