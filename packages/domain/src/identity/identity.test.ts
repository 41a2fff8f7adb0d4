import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fingerprintOf, identify } from './identity.js';

const SOURCE = { engine: 'default', scanUrl: 'https://a.example/shop' };
const BASE = { title: 'Weak thing', severity: 'low', affectedUrl: 'https://a.example/s' };

const identityOf = (fields) => identify({ ...BASE, ...fields }, SOURCE);
const fingerprint = (fields) =>
  fingerprintOf(identityOf(fields), (text) => createHash('sha256').update(text).digest('hex'));

test('the fingerprint of version 1 never changes', () => {
  const parts = '["default","CWE-79 weak thing","https://a.example/s","GET","q"]';
  expect(fingerprint({ cweId: 'CWE-79', method: 'get', parameter: 'q' })).toBe(
    `v1:${createHash('sha256').update(parts).digest('hex')}`,
  );
});

test.each([
  ['HTTPS://me:secret@A.Example.:443/Path?q=1#top', 'https://a.example/Path'],
  ['https://a.example/cart;jsessionid=AB12/items;JSESSIONID=9', 'https://a.example/cart/items'],
  ['https://a.example/orders/17/lines/3', 'https://a.example/orders/{id}/lines/{id}'],
  ['https://a.example/u/0190A1B2-C3D4-7E5F-8A9B-0C1D2E3F4A5B', 'https://a.example/u/{id}'],
  ['https://a.example/0123456789abcdef/0123456789abcde', 'https://a.example/{id}/0123456789abcde'],
  ['https://a.example/v2/%7eme/%c3%a9', 'https://a.example/v2/~me/%C3%A9'],
  ['a.example', 'https://a.example/'],
  ['host:8080', 'https://host:8080/'],
  ['[::1]:3000/a', 'http://[::1]:3000/a'],
  ['/login?next=/', 'https://a.example/login'],
  ['ssh://Bastion.example:22', 'ssh://bastion.example:22'],
  ['Admin/login', 'https://a.example/Admin/login'],
  ['localhost/a', 'http://localhost/a'],
  ['https://bad host/s?q=1', 'https://bad host/s'],
  ['the login page', 'the login page'],
])('%s is at %s', (affectedUrl, location) => {
  expect(identityOf({ affectedUrl }).location).toBe(location);
});

test.each([
  [{ affectedUrl: 'https://a.example/s?q=1' }, { affectedUrl: 'https://a.example/s?q=2' }],
  [{ title: 'ＷＥＡＫ \n Thing' }, {}],
  [
    { ruleId: 'r', title: 'Old', cweId: 'CWE-1' },
    { ruleId: 'r', title: 'New', cweId: 'CWE-2' },
  ],
  [
    { scope: 'site', affectedUrl: 'https://a.example/x' },
    { scope: 'site', affectedUrl: 'https://a.example/y' },
  ],
  [{ tool: 'ZAP' }, { tool: 'zap' }],
  [
    { scope: 'code', affectedUrl: '.\\src\\a.ts', line: 1 },
    { scope: 'code', affectedUrl: 'src/a.ts', line: 9 },
  ],
  [{ tool: '', ruleId: '', method: '', parameter: '' }, { tool: 'default' }],
])('%j and %j are one finding', (one, other) => {
  expect(fingerprint(one)).toBe(fingerprint(other));
});

test.each([
  [{ affectedUrl: 'a.example' }, { affectedUrl: 'b.example' }],
  [{ affectedUrl: 'a.example:8080' }, { affectedUrl: 'a.example:8081' }],
  [{ affectedUrl: 'https://a.example/Admin' }, { affectedUrl: 'https://a.example/admin' }],
  [{ parameter: 'q' }, { parameter: 'id' }],
  [
    { scope: 'code', affectedUrl: 'v/1/a.ts' },
    { scope: 'code', affectedUrl: 'v/2/a.ts' },
  ],
  [
    { scope: 'code', anchor: 'first' },
    { scope: 'code', anchor: 'second' },
  ],
  [{ method: 'GET' }, { method: 'POST' }],
  [{ tool: 'zap' }, { tool: 'nuclei' }],
  [{ cweId: 'CWE-79' }, { cweId: 'CWE-89' }],
  [
    { tool: 'a', ruleId: 'b c' },
    { tool: 'a b', ruleId: 'c' },
  ],
])('%j and %j are two findings', (one, other) => {
  expect(fingerprint(one)).not.toBe(fingerprint(other));
});

test('severity, evidence, query, fragment and numeric ids never change a fingerprint', () => {
  const noise = fc.record({
    severity: fc.constantFrom('critical', 'info'),
    evidence: fc.string(),
    description: fc.string(),
    id: fc.oneof(fc.nat(), fc.uuid()),
    query: fc.webQueryParameters(),
    fragment: fc.webFragments(),
  });
  const at = (host, { id, query, fragment, ...rest }) =>
    fingerprint({ ...rest, affectedUrl: `https://${host}/o/${id}?${query}#${fragment}` });

  fc.assert(
    fc.property(fc.constantFrom('a.example', '[::1]:3000'), noise, noise, (host, one, other) => {
      expect(at(host, one)).toBe(at(host.toUpperCase(), other));
    }),
    { seed: 1 },
  );
});
