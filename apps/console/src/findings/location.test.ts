import { expect, test } from '@jest/globals';
import { locationOf } from './location';

const location = (url, { locations = [url], component = null, method = null, parameter = null } = {}) =>
  locationOf(url, { locations, component, matchedOn: { method, parameter } });

test("a URL shows as its path, without the scanner's probe", () => {
  expect(location('https://app.example:8443/search?q=<probe>#top')).toBe('/search');
});

test('the parameter is named, and so is any method but GET', () => {
  expect(location('https://app.example/a', { method: 'GET', parameter: 'q' })).toBe('/a (q)');
  expect(location('https://app.example/a', { method: 'POST', parameter: 'q' })).toBe('POST /a (q)');
});

test('a file shows with its own line, and the other locations are counted', () => {
  const locations = ['src/app.jsx:3', 'src/app.js:12', 'src/app.js:40'];
  expect(location('src/app.js', { locations })).toBe('src/app.js:12 and 2 more');
});

test("a package's image is not counted besides the places in it", () => {
  const component = { name: 'alpha' };
  const locations = ['acme/api', 'acme/api:1.2/lib/alpha-1.jar', 'acme/api:1.2/lib/alpha-2.jar'];
  expect(location('acme/api', { component, locations: locations.slice(0, 2) })).toBe('acme/api');
  expect(location('acme/api', { component, locations })).toBe('acme/api and 1 more');
  const pages = ['https://app.example/a', 'https://app.example/b'];
  expect(location(pages[0], { component, locations: pages })).toBe('/a and 1 more');
});

test.each(['db.example:5432', 'C:\\app\\main.cs', 'pkg:npm/left-pad@1.0.0', 'http://'])(
  '%s is no web address, and shows whole',
  (text) => expect(location(text, { locations: [] })).toBe(text),
);

test('scanned text can neither break the line nor reverse it', () => {
  expect(location('a\nb', { parameter: 'c\u202Ed' })).toMatch(/^a.?b \(c[^\u202E]*d\)$/);
});
