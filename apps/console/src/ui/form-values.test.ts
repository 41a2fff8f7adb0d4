import { expect, test } from '@jest/globals';
import { formWith } from '../test-support/form';
import { toLocalInput } from './form-values';

test('text is trimmed, and a blank field is the same as none, but zero is a number', () => {
  const values = formWith({ name: ' Ada ', blank: '  ', zero: '0' });

  expect([values.text('name'), values.text('absent'), values.number('zero')]).toEqual(['Ada', '', 0]);
  for (const name of ['blank', 'absent'])
    expect([values.optional(name), values.number(name), values.timestamp(name)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
});

test('only the choices that were offered are read', () => {
  const values = formWith({ scopes: ['scan', 'root', 'read'] });

  expect(values.someOf('scopes', ['read', 'scan', 'manage'])).toEqual(['read', 'scan']);
  expect(values.oneOf('scopes', ['manage'])).toBeUndefined();
});

test('a comma separates the items of a list, but not lines', () => {
  const values = formWith({ text: 'a,b \r\n\r\n c' });

  expect(values.lines('text')).toEqual(['a,b', 'c']);
  expect(values.list('text')).toEqual(['a', 'b', 'c']);
});

test('a list is sent only if it was changed, which emptying it is', () => {
  const sent = (tags, shown) => formWith({ tags }).changedList('tags', shown);

  expect(sent('a,b, c', ['a,b', 'c'])).toBeUndefined();
  expect(sent('', ['a'])).toEqual([]);
  expect(sent('a, b', undefined)).toEqual(['a', 'b']);
});

test('boxes are sent only if others are ticked, whatever their order', () => {
  const sent = (ids, shown) => formWith({ ids }).changedChecks('ids', shown);

  expect(sent(['b', 'a'], ['a', 'b'])).toBeUndefined();
  expect(sent([], ['a'])).toEqual([]);
  expect(sent(['a'], undefined)).toEqual(['a']);
});

test("a day lasts to its end, in the person's time zone", () => {
  expect(formWith({ day: '2026-07-01' }).timestamp('day')).toBe(
    new Date(2026, 6, 1, 23, 59, 59).toISOString(),
  );
});

test('a moment comes back from its field to the minute', () => {
  expect(formWith({ at: toLocalInput('2026-07-01T10:20:30.000Z') }).timestamp('at')).toBe(
    '2026-07-01T10:20:00.000Z',
  );
  expect(toLocalInput(null)).toBeUndefined();
});
