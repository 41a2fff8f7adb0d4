import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { policyOfVisibility } from '@sortie/domain';
import { AddressRefused, LoginSession, MAX_RENEWALS, Pacer, senderOf } from '../index.js';

const SESSION = 'a1b2c3d4e5f6a7b8';
const FIELDS = { user: 'ada', password: 'p&ss w+rd' };

let server;
afterEach(() => server.close().closeAllConnections());

/** Routes give `[status, headers, body]`. By default a POST sets the cookie that `/me` wants. */
async function startApp(routes = {}, { signIn, rules, ...credentials } = {}) {
  const requests = [];
  const all = {
    'POST /login': () => [302, { 'set-cookie': [`sid=${SESSION}`, 'theme=dark'], location: '/home' }],
    'GET /me': ({ headers }) => (headers.cookie?.includes(SESSION) ? [200, {}, 'Hello, Ada'] : [401]),
    ...routes,
  };
  server = http.createServer(async (request, response) => {
    const seen = {
      line: `${request.method} ${request.url}`,
      headers: request.headers,
      body: await text(request),
    };
    requests.push(seen);
    const [status, headers, body] = all[seen.line]?.(seen) ?? [404];
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${server.address().port}`;
  const addresses = policyOfVisibility('localhost');
  const send = senderOf({
    origin,
    addresses,
    pacer: new Pacer(1e6),
    signal: new AbortController().signal,
    ...rules,
  });
  const secrets = [];
  const recipe =
    signIn === null ? undefined : { url: `${origin}/login`, format: 'form', fields: FIELDS, ...signIn };
  const session = new LoginSession(
    {
      origin,
      headers: {},
      query: {},
      secrets: [],
      check: { url: `${origin}/me`, contains: 'Ada' },
      signIn: recipe,
      ...credentials,
    },
    send,
    (value) => void secrets.push(value),
  );
  const posts = () => requests.filter(({ line }) => line.startsWith('POST'));
  return { origin, session, secrets, requests, posts, routes: all };
}

test("signs in with the login form's own CSRF token, and names only the cookies that are secret", async () => {
  const page = `<form><input name="csrf" value="search"></form>
    <form><input name="csrf" value="a&amp;b"><input type="password"></form>`;
  const app = await startApp(
    { 'GET /login': () => [200, { 'set-cookie': 'seen=1' }, page] },
    { signIn: { csrfField: 'csrf' } },
  );
  await app.session.open();

  const [{ body, headers }] = app.posts();
  expect([Object.fromEntries(new URLSearchParams(body)), headers.cookie]).toEqual([
    { ...FIELDS, csrf: 'a&b' },
    'seen=1',
  ]);
  expect(app.session.credentials.headers).toEqual({ cookie: `seen=1; sid=${SESSION}; theme=dark` });
  expect(app.secrets).toEqual([SESSION]);
});

test('signs in with JSON, a CSRF cookie sent back as a header, and a token', async () => {
  const routes = {
    'GET /login': () => [204, { 'set-cookie': 'XSRF=a%3Db' }],
    'POST /login': () => [200, { 'set-cookie': 'XSRF=; Max-Age=0' }, `{"data":{"token":"${SESSION}"}}`],
    'GET /me': ({ headers }) => [headers['x-token'] === SESSION ? 200 : 401, {}, 'Ada'],
  };
  const signIn = {
    format: 'json',
    csrfField: 'XSRF',
    csrfHeader: 'x-xsrf',
    tokenField: 'data.token',
    tokenHeader: 'X-Token',
  };
  const app = await startApp(routes, { signIn });
  await app.session.open();

  expect(app.posts()).toMatchObject([{ body: JSON.stringify(FIELDS), headers: { 'x-xsrf': 'a=b' } }]);
  expect(app.session.credentials.headers).toEqual({ 'x-token': SESSION });
});

test.each([
  ['/login answered 403 to the sign-in', { 'POST /login': () => [403] }],
  ['its check, /me, answered 401', { 'POST /login': () => [200] }],
  ['its check, /me, lacks the expected text', { 'GET /me': () => [200, {}, 'Hello, guest'] }],
  ['its check passes without any login', { 'GET /me': () => [200, {}, 'Ada'] }],
  ['with no field or cookie named csrf', {}, { signIn: { csrfField: 'csrf' } }],
  ['has no token at token', {}, { signIn: { tokenField: 'token' } }],
  ['excludePaths rule it out', {}, { rules: { excludePaths: ['/login'] } }],
  ['it is not on https://127.0.0.1', {}, { rules: { origin: 'https://127.0.0.1' } }],
])('says why it cannot be opened: %s', async (reason, routes, options = {}) => {
  const { session } = await startApp(routes, options);
  await expect(session.open()).rejects.toMatchObject({
    name: 'LoginError',
    message: expect.stringContaining(reason),
  });
});

test('keeps to the address policy', async () => {
  const { session, requests } = await startApp({}, { rules: { addresses: policyOfVisibility('public') } });
  await expect(session.open()).rejects.toThrow(AddressRefused);
  expect(requests).toEqual([]);
});

test('signs in although the page that it lands on is excluded', async () => {
  const { session, requests } = await startApp({}, { rules: { excludePaths: ['/home'] } });
  await session.open();
  expect(requests.map(({ line }) => line)).toEqual(['GET /me', 'POST /login', 'GET /me']);
});

test('adds credentials for their own origin alone, and leaves the spelling of the query', async () => {
  const { session, origin } = await startApp({}, { headers: { 'x-key': 'k' }, query: { key: 'a b' } });
  const sent = session.authorize({ url: new URL(`${origin}/?q=a%20b&key=old&flag`), headers: {} });
  expect([sent.url.search, sent.headers]).toEqual(['?q=a%20b&flag&key=a+b', { 'x-key': 'k' }]);

  const elsewhere = { url: new URL(origin.replace('http:', 'https:')), headers: {} };
  expect(session.authorize(elsewhere)).toBe(elsewhere);
});

test('renews once for callers that ask together, forgives one bad reply, and outlives a failed refresh', async () => {
  const { session, routes, posts } = await startApp();
  expect(await Promise.all([session.confirm(), session.confirm()])).toEqual(['renewed', 'renewed']);

  const [check, hiccups] = [routes['GET /me'], [[429, { 'retry-after': '0' }]]];
  routes['GET /me'] = (request) => hiccups.shift() ?? check(request);
  expect([await session.confirm(), posts().length]).toEqual(['alive', 1]);

  routes['POST /login'] = () => [200];
  expect([await session.refresh(), await session.confirm()]).toEqual([false, 'alive']);
});

test('is lost for good when it fails its check and cannot sign in', async () => {
  const { session, requests } = await startApp({}, { signIn: null });
  expect([await session.confirm(), await session.confirm()]).toEqual(['lost', 'lost']);
  expect([session.whyLost, requests.length]).toEqual(['its check, /me, answered 401', 2]);
});

test('sends a password that is refused only once, however many ask for a new session', async () => {
  const { session, posts } = await startApp({ 'POST /login': () => [401] });
  const renew = () => expect(session.renew('it expired')).rejects.toThrow('answered 401');
  await Promise.all([renew(), renew()]);
  await renew();
  expect(posts()).toHaveLength(1);
});

test('does not send the password for ever', async () => {
  let checks = 0;
  const { session, posts } = await startApp({
    'POST /login': () => [200],
    'GET /me': () => [++checks % 3 === 0 ? 200 : 401, {}, 'Ada'],
  });
  while ((await session.confirm()) === 'renewed');
  expect(posts()).toHaveLength(MAX_RENEWALS);
});

test("a sign-in keeps to its cookies' paths and domains", async () => {
  const set = [
    'sid=a1b2c3d4; Path=/',
    'sid=f0rl0g1n; Path=/login',
    'api=1; Path=/api',
    'ad=1; Domain=other.example',
  ];
  const { session } = await startApp({
    'POST /login': () => [200, { 'set-cookie': set }],
    'GET /me': ({ headers }) => (headers.cookie ? [200, {}, 'Ada'] : [401]),
  });
  await session.open();
  expect(session.credentials.headers.cookie).toBe('sid=a1b2c3d4; api=1');
});
