import { expect, test } from '@jest/globals';
import { absent, count, departures, listOf, neverMet, oneOf, orNull, text } from './shape.js';

const aShape = () => ({
  items: listOf({ name: orNull(text), kind: oneOf('a', 'b'), size: count }),
  key: absent,
});

test('each departure from a shape is named by its place', () => {
  const value = { items: [{ name: 7, kind: 'c' }], key: 'secret', more: true };
  expect(departures(value, aShape())).toEqual([
    'reply.items.0.name is 7',
    "reply.items.0.kind is 'c'",
    'reply.items.0.size is undefined',
    "reply.key is 'secret'",
  ]);
});

test('null and an empty list fit a shape, but do not count as having met it', () => {
  const shape = aShape();
  expect(departures({ items: [] }, shape)).toEqual([]);
  expect(neverMet(shape, 'reply')).toContain('reply.items: an item');
  expect(departures({ items: [{ name: null, kind: 'a', size: 1 }] }, shape)).toEqual([]);
  expect(neverMet(shape, 'reply')).toEqual(['reply.items.name: a value', 'reply.items.kind: b']);
});
