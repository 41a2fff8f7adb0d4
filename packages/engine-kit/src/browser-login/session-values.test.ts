import { expect, test } from '@jest/globals';
import { Cookie } from 'tough-cookie';
import { candidatesIn, findCheck } from './find-check.js';
import { sessionValuesOf } from './session-values.js';

const [ACCESS, REFRESH, CSRF] = ['a7Kd92LmQx41Zp', 'r3Vb68NhTy05Wc', '9f2c4e6a8b0d1f3e'];
const ID = '3f2b8c1e-5d4a-4b6c-9e7f-0a1b2c3d4e5f';
const seen = (path, headers = {}, { method = 'GET', status = 200 } = {}) => ({
  ...{ url: new URL(path, 'https://app.test'), method, isRead: method === 'GET', headers, status },
});

test('the headers that carry a stored token are learnt, and every token is a secret, though no id is', () => {
  const auth = JSON.stringify({
    tokens: JSON.stringify({ access: ACCESS, refreshToken: REFRESH }),
    user: { id: ID },
  });
  const cookies = [new Cookie({ key: 'XSRF', value: CSRF }), new Cookie({ key: 'lang', value: 'en' })];
  const { headers, secrets } = sessionValuesOf(cookies, { local: { auth, theme: 'dark' }, session: {} }, [
    seen('/session', { 'x-api-key': 'typed-4Rt7Yu1p' }, { method: 'POST' }),
    seen('/me', {
      'x-pass': `v1 ${ACCESS}`,
      'x-user': ID,
      'x-request-id': ID,
      'x-version': 'v2',
      referer: `/${ID}`,
    }),
    seen('/renew', { 'x-pass': REFRESH, 'x-guard': CSRF }, { method: 'POST' }),
    seen('/old', { authorization: 'Bearer stale-8Hg3Jk6s' }, { status: 401 }),
  ]);
  expect(headers).toEqual({
    'x-pass': `v1 ${ACCESS}`,
    'x-user': ID,
    'x-guard': CSRF,
    cookie: `XSRF=${CSRF}; lang=en`,
  });
  expect(secrets).toEqual(expect.arrayContaining([ACCESS, REFRESH, CSRF]));
  expect(secrets.filter((secret) => [ID, 'dark', 'en'].includes(secret))).toEqual([]);
});

test.each([
  ['auth', JSON.stringify({ value: ID, expires: 1 })],
  ['refresh', ID],
  ['auth', `Token ${ID}`],
])('a token that is stored under %s as %s is a secret, though no request has carried it', (key, value) => {
  expect(sessionValuesOf([], { local: { [key]: value }, session: {} }, []).secrets).toEqual([ID]);
});

test('a token that is kept only in memory is learnt by the name of its header', () => {
  const requests = [
    seen('/me', { authorization: 'Bearer null' }),
    seen('/me', { authorization: `Bearer ${ACCESS}` }),
  ];
  expect(sessionValuesOf([], { local: {}, session: {} }, requests)).toEqual({
    headers: { authorization: `Bearer ${ACCESS}` },
    secrets: [ACCESS],
  });
});

test('only harmless pages that will outlast the session are tried as a check', () => {
  const paths = [
    '/news',
    '/back?code=1',
    '/auth/refresh',
    '/cache/clear',
    '/logout',
    '/account/2fa',
    '/?user=ada&pass=open+sesame',
    `/s/${ACCESS}`,
    '/auth/me?_=1700000000000',
  ];
  const requests = [...paths.map((path) => seen(path)), seen('/cart', {}, { method: 'POST' })];
  expect(
    candidatesIn(requests, { typed: ['open sesame', 'news'], issued: [ACCESS] }).map(({ href }) => href),
  ).toEqual(['https://app.test/auth/me', 'https://app.test/news']);
});

test.each([
  ['a refusal', [200, ''], [302, ''], {}],
  ['a way to sign out', [200, '<a> Log out </a>'], [200, '<a>Log in</a>'], { contains: 'Log out' }],
  ['the name in JSON', [200, '{"name":"ada"}'], [200, '{"name":null}'], { contains: ':"ada"' }],
  ['no outage', [200, ''], [503, ''], undefined],
  ['no page that all get', [200, '<a>Log out</a> 1'], [200, '<a>Log out</a> 2'], undefined],
  ['no name in a complaint', [200, 'Wrong password for ada'], [200, ''], undefined],
])('a check is found by %s', async (_, signedIn, anonymous, expected) => {
  const send = async ({ headers }) => {
    const [status, body] = headers.cookie ? signedIn : anonymous;
    return { status, body: Buffer.from(body) };
  };
  const url = 'https://app.test/';
  const check = await findCheck(
    [new URL(url)],
    { headers: { cookie: 'a=b' }, guestHeaders: {}, username: 'ada' },
    send,
  );
  expect(check).toEqual(expected && { url, ...expected });
});
