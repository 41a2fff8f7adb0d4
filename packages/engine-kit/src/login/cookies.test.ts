import { expect, test } from '@jest/globals';
import { parseCookies, reissuedSecrets, secretsOf } from './cookies.js';

test.each([
  ['sid=a1b2c3; current_org=acme42; auth_provider=google', ['a1b2c3']],
  ['u=%2FkQzLmTtPsVbXwRdYh%3D; org=acme42', ['/kQzLmTtPsVbXwRdYh=']],
  ['PHPSESSID=qwertyuiopasdfghjklz; next=https%3A%2F%2FApp.test%2Fhome', ['qwertyuiopasdfghjklz']],
  ['u=x7k2p9; theme=dark', ['x7k2p9']],
])('the secrets of %s are %j', (header, secrets) =>
  expect(secretsOf(parseCookies(header.split(';')))).toEqual(secrets),
);

test("a session's new value is secret, to a scan that has a session", () => {
  const headers = new Headers([
    ['set-cookie', 'sid=z9y8x7; HttpOnly'],
    ['set-cookie', 'org=acme43'],
  ]);
  expect(reissuedSecrets({ headers: { cookie: 'sid=a1b2c3; org=acme42' } }, headers)).toEqual(['z9y8x7']);
  expect(reissuedSecrets(undefined, headers)).toEqual([]);
});
