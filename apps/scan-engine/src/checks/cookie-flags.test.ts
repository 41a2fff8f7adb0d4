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

test.each([
  'author_filter=bob',
  'assessment=3',
  'blogindex=2',
  'last_visit=2026-12-25T04%3A00%3A00.000Z',
  'last_login=2026-12-25T04%3A00%3A00.000Z',
  'seen=Fri%2C%2025%20Dec%202026%2004%3A00%3A00%20GMT',
  'back=https%3A%2F%2Fapp.example%2Fp%2F9f86d081884c7d659a2feaa0',
  'viewed=iphone15pro-case-black',
  'remember_me=true',
])('%s is no session', (cookie) => {
  expect(cookieFlags.inspect(setting(cookie))).toEqual([]);
});

test.each([
  'PHPSESSID=a',
  'JSESSIONID=a',
  'connect.sid=a',
  '.ASPXAUTH=a',
  'Authorization=a',
  'userLogin=a',
  'shop=s%3Aa8Xk2PqL9mZr4TbW7yNc.k3%2Bd',
  'u=3f2b8c1e-9a4d-4e6f-8b2a-7c5d1e0f9a3b',
])('%s is a session', (cookie) => {
  expect(cookieFlags.inspect(setting(cookie))).toHaveLength(1);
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
