import { expect, test } from '@jest/globals';
import { changesOf } from './use-edit';

test('what is as it was is not sent, whatever the order of its keys', () => {
  const before = { name: 'a', paths: ['/a', '/b'], authorization: { by: 'Ada', reference: 'SEC-1' }, id: 7 };
  const entered = {
    name: 'a',
    paths: ['/a', '/b'],
    authorization: { reference: 'SEC-1', expiresAt: undefined, by: 'Ada' },
  };

  expect(changesOf(before, entered)).toStrictEqual({});
});

test('a change anywhere in a value sends all of that value', () => {
  const before = { paths: ['/a', '/b'], authorization: { by: 'Ada', reference: 'SEC-1' } };
  const entered = { paths: ['/b', '/a'], authorization: { by: 'Bob', reference: 'SEC-1' } };

  expect(changesOf(before, entered)).toStrictEqual(entered);
});

test('null is sent only to remove something, and what was not entered is never sent', () => {
  const entered = { set: null, empty: null, missing: null, skipped: undefined };
  expect(changesOf({ set: 'a', empty: null, skipped: 'b' }, entered)).toStrictEqual({ set: null });
});

test('zero, false and empty values are changes from nothing', () => {
  const entered = { hour: 0, enabled: false, text: '', tags: [] };
  expect(changesOf({}, entered)).toStrictEqual(entered);
});
