import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { toInertJson, toPlainLines, withoutCiCommands } from './inert-text.js';

const ACTS = /^\s*::|##(vso)?\[|[^\P{Cc}\n]|\u202E/mu;
const PIECES = [
  ':',
  '::',
  '#',
  '##[',
  'vso[',
  '[',
  ' ',
  '\u00A0',
  '\n',
  '\r',
  '\u001b',
  '\u009b',
  '\u202E',
  '\\',
  'a',
];
const forHostileText = (check) =>
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...PIECES) }), check), { seed: 1, numRuns: 2000 });

it('leaves nothing in text for a terminal or a CI log to act on', () =>
  forHostileText((text) => expect(withoutCiCommands(toPlainLines(text).join('\n'))).not.toMatch(ACTS)));

it('does the same for JSON, without changing its data', () =>
  forHostileText((text) => {
    const printed = withoutCiCommands(toInertJson({ text }));
    expect(printed).not.toMatch(ACTS);
    expect(JSON.parse(printed)).toEqual({ text });
  }));

it('keeps lines, indents and ordinary colons', () => {
  expect(withoutCiCommands(toPlainLines('a\r\n\t[::1]  b ## c').join('\n'))).toBe('a\n  [::1]  b ## c');
});
