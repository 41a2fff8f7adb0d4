import { expect, test } from '@jest/globals';
import { formWith } from '../test-support/form';
import { readPart } from './provider-values';

const FIELDS = [
  { name: 'text', type: 'string' },
  { name: 'list', type: 'string[]' },
  { name: 'pairs', type: 'object' },
];
const added = (part, typed, fields = FIELDS) => readPart(formWith(typed), part, fields, false);
const edited = (part, typed) => readPart(formWith(typed), part, FIELDS, true);

test("each value takes its field's type", () => {
  const typed = {
    'config.text': ' a ',
    'config.list': 'a, b\nc',
    'config.pairs': 'Link: https://a.example\nB:c, d',
  };

  expect(added('config', typed)).toEqual({
    text: 'a',
    list: ['a', 'b', 'c'],
    pairs: { Link: 'https://a.example', B: 'c, d' },
  });
});

test('a box that is not ticked says false', () => {
  const boxes = ['on', 'off'].map((name) => ({ name, type: 'boolean' }));
  expect(added('config', { 'config.on': 'on' }, boxes)).toEqual({ on: true, off: false });
});

test('a new integration leaves out what is blank', () => {
  expect(added('config', { 'config.text': ' ' })).toStrictEqual({});
});

test('an edit keeps a blank secret, and removes a blank setting that the form showed', () => {
  expect(edited('credentials', {})).toStrictEqual({});
  expect(edited('config', {})).toStrictEqual({ text: null, list: null });
});

test('a secret is removed only on request, and a new one wins over that', () => {
  expect(edited('config', { 'remove.config.pairs': 'on' })).toMatchObject({ pairs: null });
  expect(edited('credentials', { 'remove.credentials.text': 'on' })).toEqual({ text: null });
  expect(edited('credentials', { 'remove.credentials.text': 'on', 'credentials.text': 'new' })).toEqual({
    text: 'new',
  });
});

test.each(['Bearer hunter2', ': hunter2'])(
  'the line "%s" is refused by its number, and not quoted',
  (line) => {
    expect(() => added('config', { 'config.pairs': `A: b\n${line}` })).toThrow(
      /^Write line 2 as a name, a colon and a value\.$/,
    );
  },
);
