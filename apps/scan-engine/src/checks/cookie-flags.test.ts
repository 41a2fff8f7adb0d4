import { expect, test } from '@jest/globals';
import { pageAt, ruleIdsOf, sightingsOf } from '../test-support/pages.js';
import { cookieFlags } from './cookie-flags.js';

const setting = (cookie) => pageAt('https://app.example/', '', { 'set-cookie': cookie });

test.each([
  ['sid=1; secure; HTTPONLY; SameSite=None', []],
  ['sid=1; HttpOnly; SameSite=Lax', ['cookie-without-secure']],
  ['shop=9f86d081884c7d659a2feaa0; Secure; SameSite=Lax', ['cookie-without-httponly']],
  ['theme=dark', []],
  ['XSRF-TOKEN=9f86d081884c7d659a2feaa0', []],
  ['session=gone; Max-Age=0', []],
])('%s gives %j', (cookie, expected) => {
  expect(ruleIdsOf(cookieFlags, setting(cookie))).toEqual(expected);
});

test('masks all of a value, even one that holds a semicolon', () => {
  const [{ evidence }] = sightingsOf(cookieFlags, setting('sid="first;second"; Path=/'));
  expect(evidence).toBe('Set-Cookie: sid=********; Path=/');
});

test.each([
  ['ASPSESSIONIDQQGGGNCU', 'ASPSESSIONID*'],
  ['session_9f86d081884c7d659a2feaa0', 'session_*'],
  ['__Host-authentication', '__Host-authentication'],
])('identifies %s as %s', (name, expected) => {
  expect(cookieFlags.inspect(setting(`${name}=1`))[0].parameter).toBe(expected);
});
