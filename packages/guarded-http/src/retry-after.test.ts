import { afterEach, expect, jest, test } from '@jest/globals';
import { retryAfterMs } from './retry-after.js';

afterEach(() => jest.restoreAllMocks());

test('reads Retry-After as seconds or as a date', () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2030-01-01T00:00:00Z'));
  const headers = ['7', 'Tue, 01 Jan 2030 00:00:30 GMT', 'soon', null];
  expect(headers.map(retryAfterMs)).toEqual([7000, 30_000, undefined, undefined]);
});
