import { expect, test } from '@jest/globals';
import { amount, dayOf, durationOf, fromNow, inWords, percent } from './format';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

test('only one of a thing is singular, and thousands are grouped', () => {
  expect([0, 1, 1200].map((count) => amount(count, 'scan'))).toEqual(['0 scans', '1 scan', '1,200 scans']);
});

test('only a whole score reads as 100%', () => {
  expect([0, 99.99, 100].map(percent)).toEqual(['0%', '99%', '100%']);
});

test("a chart's day is the day in UTC", () => {
  expect(['2026-03-01', '2026-03-01T23:59:59Z'].map(dayOf)).toEqual(['1 Mar', '1 Mar']);
});

test.each([
  [-59, 'just now'],
  // The server's clock may be a little ahead of the browser's.
  [20, 'just now'],
  [45, 'in a moment'],
  [-MINUTE, '1 minute ago'],
  [-90 * MINUTE, '90 minutes ago'],
  [2 * HOUR, 'in 2 hours'],
  [-47 * HOUR, '47 hours ago'],
  [45 * DAY, 'in 45 days'],
  [-90 * DAY, '3 months ago'],
  [-800 * DAY, '2 years ago'],
])('%i seconds from now is "%s"', (seconds, words) => {
  const now = Date.parse('2026-03-01T12:00:00Z');
  expect(fromNow(new Date(now + seconds * 1000).toISOString(), now)).toBe(words);
});

test.each([
  [-2000, '0 s'],
  [59_400, '59 s'],
  [59_600, '1 min 0 s'],
  [3_599_000, '59 min 59 s'],
  [93_900_000, '26 h 5 min'],
])('%i ms took "%s"', (milliseconds, words) => expect(durationOf(milliseconds)).toBe(words));

test.each([
  ['false_positive', 'False positive'],
  ['webhookUrl', 'Webhook URL'],
  ['apiToken', 'API token'],
  ['url', 'URL'],
  ['rapid.curl', 'Rapid curl'],
])('%s reads as "%s"', (name, words) => expect(inWords(name)).toBe(words));
