import { expect, test } from '@jest/globals';
import { pageAt, ruleIdsOf } from '../test-support/pages.js';
import { securityHeaders } from './security-headers.js';

const SOUND = {
  'strict-transport-security': 'max-age=600',
  'x-frame-options': 'SAMEORIGIN',
  'x-content-type-options': 'nosniff',
};

test.each([
  [{}, []],
  [{ 'x-frame-options': 'DENY, DENY', 'x-content-type-options': 'nosniff, nosniff' }, []],
  [{ 'x-frame-options': '', 'content-security-policy': "frame-ancestors 'self'" }, []],
  [{ 'content-security-policy': 'frame-ancestors *' }, ['missing-frame-protection']],
  [{ 'x-frame-options': 'ALLOW-FROM https://a.example' }, ['missing-frame-protection']],
  [{ 'strict-transport-security': 'max-age=0' }, ['missing-hsts']],
  [{ 'referrer-policy': 'unsafe-url, same-origin' }, []],
])('%j gives %j', (headers, expected) => {
  const page = pageAt('https://app.example/', '', { ...SOUND, ...headers });
  expect(ruleIdsOf(securityHeaders, page)).toEqual(expected);
});

test.each([
  ['https://app.example/', ['missing-hsts']],
  ['https://[2001:db8::1]/', []],
  ['http://app.example/', []],
])('bare JSON from %s gives %j', (url, expected) => {
  expect(ruleIdsOf(securityHeaders, pageAt(url, '{}', { 'content-type': 'application/json' }))).toEqual(
    expected,
  );
});
