import { expect, test } from '@jest/globals';
import { recogniseApp } from '../recognition/recognise-app.js';
import { siteOf } from '../recognition/site.js';
import { startGuard } from '../test-support/engines.js';
import { credentialsFor, jobFor } from '../test-support/jobs.js';
import { page, startSite, status } from '../test-support/site.js';

const KEY = 'k3y-7f1c9a2e5b8d4036';

const closeScan = (guard) => recogniseApp(siteOf(guard), guard, false);

/** An app that hides `/private` behind a 404, and sends anonymous visitors from `/orders` to its login. */
async function startApp() {
  const app = { session: 'session-0-a1b2c3d4', signIns: 0, isOpen: true };
  const members = (otherwise) => (request) =>
    request.headers.cookie?.includes(`sid=${app.session}`) ? page('Welcome') : otherwise;
  const site = await startSite({
    '/me': members(status(401)),
    '/orders': members(status(302, { location: '/login' })),
    '/private': members(status(404)),
    '/login': () => {
      if (!app.isOpen) return status(403);
      app.session = `session-${++app.signIns}-a1b2c3d4`;
      return page('', { 'set-cookie': `sid=${app.session}` });
    },
  });
  const credentials = credentialsFor(site.url, {
    headers: { cookie: `sid=${app.session}` },
    check: { url: `${site.url}/me` },
    signIn: { url: `${site.url}/login`, format: 'form', fields: { password: 'hunter2' } },
  });
  return { app, site, guard: await startGuard(jobFor(site.url, { credentials })) };
}

test('the guard adds the credentials, takes their echo out of replies, and keeps the tool from logging out', async () => {
  const site = await startSite({ '*': ({ target }) => page(`You asked for ${target}`, { link: target }) });
  const credentials = credentialsFor(site.url, {
    headers: { 'x-key': KEY, cookie: 'sid=ours' },
    query: { key: KEY },
    secrets: [KEY],
  });
  const { ask } = await startGuard(jobFor(site.url, { credentials }));

  const reply = await ask('/a?b=1', { headers: { cookie: 'sid=theirs; theme=dark' } });

  expect(await ask('/account/signOut')).toBe('cut');
  expect(site.requests).toMatchObject([
    { target: `/a?b=1&key=${KEY}`, headers: { 'x-key': KEY, cookie: 'sid=ours; theme=dark' } },
  ]);
  expect(reply.body).toBe('You asked for /a?b=1&key=[redacted]');
  expect(JSON.stringify(reply)).not.toContain(KEY);
});

test('a session cookie that the app issues again is kept from the tool', async () => {
  const site = await startSite({ '*': page(`Error in ${KEY}`, { 'set-cookie': `sid=${KEY}; Path=/` }) });
  const credentials = credentialsFor(site.url, { headers: { cookie: 'sid=0ld-v4lu3' } });
  const reply = await (await startGuard(jobFor(site.url, { credentials }))).ask('/');
  expect([reply.body, reply.headers['set-cookie']]).toEqual([
    'Error in [redacted]',
    ['sid=[redacted]; Path=/'],
  ]);
});

test('an expired session is renewed unseen by the tool, and replies since the last check prove nothing', async () => {
  const { app, site, guard } = await startApp();
  app.session = 'expired';

  expect((await guard.ask('/private')).status).toBe(404);
  expect((await guard.ask('/orders')).body).toBe('Welcome');
  await closeScan(guard);

  expect(guard.events).toEqual([{ type: 'secret', value: app.session }]);
  expect(['/private', '/orders'].map((path) => guard.traffic.isSettled(site.url + path))).toEqual([
    false,
    true,
  ]);
});

test('an expiry that no reply shows is caught by the closing check, and reported if it is for good', async () => {
  const { app, site, guard } = await startApp();
  await guard.ask('/orders');
  Object.assign(app, { session: 'expired', isOpen: false });
  await guard.ask('/private');
  await closeScan(guard);

  expect(guard.events).toEqual([
    { type: 'warning', code: 'login_lost', message: expect.stringContaining('/login answered 403') },
  ]);
  expect(guard.traffic.isSettled(`${site.url}/private`)).toBe(false);
});

test('a login with no check is lost when the start page turns it away', async () => {
  const site = await startSite({ '/': status(401), '/public': page('ok') });
  const credentials = credentialsFor(site.url, { headers: { authorization: `Bearer ${KEY}` } });
  const guard = await startGuard(jobFor(site.url, { credentials }));

  await guard.ask('/public');
  await closeScan(guard);

  expect(guard.events).toMatchObject([{ code: 'login_lost' }]);
});
