import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { startGuard } from '../test-support/engines.js';
import { jobFor } from '../test-support/jobs.js';
import { LOGIN_FORM, page, startSite, status } from '../test-support/site.js';
import { viaProxy } from '../test-support/via-proxy.mjs';

test('what the rules forbid never leaves the guard, however it is spelt, and gets no reply to judge', async () => {
  const [site, other] = [await startSite({ '*': page('ok') }), await startSite()];
  const { ask } = await startGuard(jobFor(`${site.url}/app/`, { rules: { excludePaths: ['/app/admin'] } }));

  const forbidden = [
    [`${other.url}/app/`],
    ['/app/', { headers: { host: 'other.example' } }],
    ['/elsewhere'],
    ['/app/../elsewhere'],
    ['/app/..%2Felsewhere'],
    ['/elsewhere/../app/'],
    ['/app/admin'],
    ['/app/%41dmin/users'],
    ['/app/admin/../page'],
    ['/app/page#/../admin'],
    ['/app/', { method: 'POST', body: 'a=1' }],
    ['/app/', { headers: { 'x-http-method-override': 'PUT' } }],
    ['/app/?_method=PUT'],
    ['/app/users/1/delete'],
  ];
  for (const request of forbidden) expect([request, await ask(...request)]).toEqual([request, 'cut']);
  expect(await ask('/')).toMatchObject({ status: 302, headers: { location: `${site.url}/app/` } });
  expect([site.requests, other.requests]).toEqual([[], []]);
});

test('other requests pass as written, and replies come back unpacked with nothing of the guard in them', async () => {
  const site = await startSite({
    '*': page(gzipSync('hello'), { 'content-encoding': 'gzip', 'set-cookie': ['a=1', 'b=2'] }),
  });
  const { ask, traffic } = await startGuard(jobFor(site.url), { allowWrites: true });

  const reply = await ask("/files/../etc/%2e?q='<b>", { method: 'POST', body: 'a=1' });
  await ask('/head', { method: 'HEAD' });

  expect(site.requests[0]).toMatchObject({ method: 'POST', target: "/files/../etc/%2e?q='<b>", body: 'a=1' });
  expect(Object.keys(site.requests[0].headers).filter((name) => /proxy|via/.test(name))).toEqual([]);
  expect(reply).toMatchObject({ status: 200, body: 'hello', headers: { 'set-cookie': ['a=1', 'b=2'] } });
  expect(reply.headers['content-encoding']).toBeUndefined();
  expect(traffic.isSettled(`${site.url}/head`, 'HEAD')).toBe(true);
});

test('the proxy serves nobody without its password, and tunnels to nothing but the target', async () => {
  const [site, other] = [await startSite({ '/': page('ok') }), await startSite()];
  const { proxy } = await startGuard(jobFor(site.url));
  const wrongLogin = `http://sortie:wrong@127.0.0.1:${proxy.port}`;
  const tunnel = (through, url) =>
    promisify(execFile)('curl', ['-sS', '--noproxy', '', '--proxytunnel', '--proxy', through, url]).then(
      ({ stdout }) => stdout,
      ({ stderr }) => stderr,
    );

  expect((await viaProxy(wrongLogin, `${site.url}/`)).status).toBe(407);
  expect(await tunnel(wrongLogin, site.url)).toContain('407');
  expect(await tunnel(proxy.url, other.url)).toContain('403');
  expect([site.requests, other.requests]).toEqual([[], []]);
  expect(await tunnel(proxy.url, site.url)).toBe('ok');
});

test('an address that does not fit the target is not dialled, by number or by name', async () => {
  const site = await startSite();
  for (const url of [site.url, site.url.replace('127.0.0.1', 'localhost')]) {
    const { ask, traffic } = await startGuard(jobFor(url, { visibility: 'public' }));
    expect(await ask('/')).toBe('cut');
    expect(traffic.failures.lastReason).toMatch(/Refused to connect/);
  }
  expect(site.requests).toEqual([]);
});

test('a burst from the tool reaches the target no faster than the rate', async () => {
  const site = await startSite();
  const { ask } = await startGuard(jobFor(site.url, { rules: { maxRequestsPerSecond: 50 } }));

  const startedAt = performance.now();
  await Promise.all(Array.from({ length: 10 }, (_, at) => ask(`/${at}`)));

  // A slow machine can only make them later.
  expect(site.requests.filter(({ at }, turn) => at - startedAt >= turn * 20)).toHaveLength(10);
});

test('only a page, or word that there is none, settles a URL', async () => {
  const answers = { '/page': page('<title>Teas</title>'), '/gone': status(404), '/login': LOGIN_FORM };
  const nonAnswers = {
    '/error': status(500),
    '/forbidden': status(403),
    '/to-login': status(302, { location: '/login' }),
    '/to-start': status(302, { location: '/' }),
    '/wall': LOGIN_FORM,
    '/denied': page('<h1><b>Access denied</b></h1>'),
    '/down': page('<title>Down for maintenance</title>', {}, 404),
    '/refresh': page('<meta http-equiv="refresh" content="0; url=/sso">'),
    '/short': (_, response) =>
      void response.writeHead(200, { 'content-length': 99 }).write('a', () => response.destroy()),
    '/flaky': ({ headers }) => (headers.probe ? status(502) : page('ok')),
    '/busy': status(429, { 'retry-after': '0' }),
  };
  const site = await startSite({ ...answers, ...nonAnswers });
  const { ask, traffic } = await startGuard(jobFor(site.url));

  await ask('/flaky', { headers: { probe: '1' } });
  for (const path of Object.keys(site.routes)) await ask(path);

  expect(Object.keys(site.routes).filter((path) => traffic.isSettled(site.url + path))).toEqual(
    Object.keys(answers),
  );
});
