import { expect, test } from '@jest/globals';
import { placeOf } from './place.js';

const place = (url, { locations = [url], method = null, parameter = null } = {}) =>
  placeOf(url, { locations, matchedOn: { method, parameter } });

test("a URL shows as its path, without the scanner's probe", () => {
  expect(place('https://app.example:8443/search?q=<probe>#top')).toBe('/search');
});

test('the parameter is named, and so is any method but GET', () => {
  expect(place('https://app.example/a', { method: 'GET', parameter: 'q' })).toBe('/a (q)');
  expect(place('https://app.example/a', { method: 'POST', parameter: 'q' })).toBe('POST /a (q)');
});

test('a file shows with its own line, and the other places are counted', () => {
  const locations = ['src/app.jsx:3', 'src/app.js:12', 'src/app.js:40'];
  expect(place('src/app.js', { locations })).toBe('src/app.js:12 and 2 more');
});

test.each(['db.example:5432', 'C:\\app\\main.cs', 'pkg:npm/left-pad@1.0.0', 'http://'])(
  '%s is no web address, and shows whole',
  (text) => expect(place(text, { locations: [] })).toBe(text),
);

test('scanned text can neither break the line nor reverse it', () => {
  expect(place('a\nb', { parameter: 'c\u202Ed' })).toMatch(/^a.?b \(c[^\u202E]*d\)$/);
});
