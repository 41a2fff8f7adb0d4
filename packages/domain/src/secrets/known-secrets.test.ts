import { createHash } from 'node:crypto';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { KnownSecrets } from './known-secrets.js';

const SECRET = `Vq7&tL2<xN9"+/ mZ4'wü`;
const base64 = (text) => Buffer.from(text).toString('base64');
const inHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const inForm = (text) => new URLSearchParams({ '': text }).toString().slice(1);
const inJson = (text) => JSON.stringify(text).slice(1, -1);

it.each([
  ['as it is', SECRET],
  ['in a URL', encodeURIComponent(SECRET)],
  ['in a URL, in lower case', encodeURIComponent(SECRET).replace(/%../g, (code) => code.toLowerCase())],
  ['in a URL that keeps its +', encodeURI(SECRET)],
  ['in a path', new URL(`https://app.test/${SECRET}`).pathname.slice(1)],
  ['in a form', inForm(SECRET)],
  ['in a URL within a URL', encodeURIComponent(encodeURIComponent(SECRET))],
  ['in HTML', inHtml(SECRET)],
  ['in HTML, with leading zeros', inHtml(SECRET).replaceAll('&#', '&#0')],
  ['with every character as an entity', SECRET.replace(/./g, (one) => `&#${one.charCodeAt(0)};`)],
  ['in JSON within HTML', inHtml(inJson(SECRET))],
  ['in ASCII-only JSON', inJson(SECRET).replace('ü', '\\u00fc')],
  ['in base64', base64(SECRET)],
  ['in base64 within a URL', encodeURIComponent(base64(SECRET))],
  ['cut at its end', SECRET.slice(0, 17)],
  ['cut at its quote', SECRET.split('"')[0]],
  ['with only its end left', SECRET.slice(-11)],
  ['cut at its start', SECRET.slice(3)],
])('masks a secret %s', (_, text) => {
  expect(new KnownSecrets([SECRET]).mask(`a (${text}) b`)).toBe('a ([redacted]) b');
});

it('masks any secret in any of those wrappings, and within longer base64', () => {
  const secret = fc.string({ unit: 'grapheme', minLength: 8, maxLength: 40 });
  const wrap = fc.constantFrom((text) => text, encodeURIComponent, inForm, inHtml, inJson);
  fc.assert(
    fc.property(secret, wrap, fc.string({ maxLength: 5 }), (value, wrapped, before) => {
      const secrets = new KnownSecrets([value]);
      expect(secrets.mask(`=${wrapped(value)}`)).toMatch(/^=?\[redacted\]$/);
      const left = secrets.mask(base64(`${before}${value}:x`)).replace('[redacted]', '');
      expect(left.length).toBeLessThanOrEqual(Math.ceil(((before.length + 2) * 4) / 3) + 4);
    }),
    { seed: 4, numRuns: 300 },
  );
});

it('masks secrets that overlap, repeat, or begin alike', () => {
  const secrets = new KnownSecrets(['abcd', 'abcdefgh-1234', '1234-wxyz']);
  expect(secrets.mask('abcd abcdefgh-1234-wxyz abcdabcd')).toBe('[redacted] [redacted] [redacted]');
});

it('leaves alone public text, short values, and text that shares only a few characters', () => {
  const secrets = new KnownSecrets(['acme', 'abc', 'correct-horse-battery'], 'https://acme.test');
  expect(secrets.mask('https://acme.test/acme abc correct-horse')).toBe(
    'https://acme.test/[redacted] abc correct-horse',
  );
});

it('keeps up with many long secrets that begin alike, and with one that repeats itself', () => {
  const secrets = new KnownSecrets(['A'.repeat(1000)]);
  for (let index = 0; index < 600; index++) {
    const value = `eyJhbGciOiJIUzI1NiJ9.${createHash('shake256', { outputLength: 280 }).update(String(index)).digest('base64')}`;
    secrets.add(value);
    expect(secrets.mask(`(${value})`)).toBe('([redacted])');
  }
  expect(secrets.mask('A'.repeat(200_000))).toBe('[redacted]');
});
