import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { MEMBER_SECRETS } from '@sortie/demo-target';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { eventually } from '@sortie/testing';
import { usePlatform } from '@sortie/harness/platform';
import { FAST, SLOW, useRealRunner } from '../support/real-runner.js';
import { readFilesUnder } from '../support/secret-search.js';

// What the built `sortie runner` does to a target, as the target sees it, whatever happens to the runner or the server.

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }));
const lab = useRealRunner(platform);

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

async function serve(answer) {
  const site = { requests: [], connectedAt: [] };
  const server = createServer((request, response) => {
    site.requests.push({ url: request.url, headers: request.headers, at: performance.now() });
    answer(request, response.setHeader('content-type', 'text/html'));
  }).on('connection', () => site.connectedAt.push(performance.now()));
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}` });
}

const spooled = () => readFilesUnder(lab.settings.SVC_RUNNER_SPOOL_DIR).join();
const rulesFound = async (target) =>
  (await lab.account.targetFindings(target.id)).map(
    ({ matchedOn, lifecycle }) => `${matchedOn.rule} ${matchedOn.location} ×${lifecycle.appearanceCount}`,
  );

test('a scan keeps to its origin, its excluded paths and its rate, with its credentials', async () => {
  const neighbour = await serve((_, response) => response.end());
  const pages = Array.from(
    { length: 8 },
    (_, index) => `/page-${String.fromCharCode(97 + (index % 26))}${index}`,
  );
  const links = [
    ...pages,
    '/away',
    '/inside',
    '/admin/users',
    '/ADMIN',
    '/x/..%2Fadmin',
    '/api/7/export',
    neighbour.url,
  ];
  const site = await serve(({ url }, response) => {
    const location = { '/away': `${neighbour.url}/landing`, '/inside': '/admin/redirected' }[url];
    if (location) response.writeHead(302, { location }).end();
    else if (url === '/robots.txt')
      response.end(`Disallow: /admin/robots\nSitemap: ${neighbour.url}/sitemap.xml`);
    else
      response.end(
        `<script src="${neighbour.url}/a.js"></script><form action="${neighbour.url}"></form>${links.map((link) => `<a href="${link}">Page</a>`).join('')}`,
      );
  });
  await lab.setLogins([{ target: site.url, type: 'bearer', token: 'Zq81xT5nWp3k' }]);
  lab.start({ SVC_RUNNER_ALLOWED_TARGETS: '127.0.0.0/8' });

  const rules = { maxRequestsPerSecond: 50, excludePaths: ['/admin', '/api/*/export'] };
  await lab.scanUntil('completed', await lab.account.newTarget({ domain: site.url, rules }));

  const urls = site.requests.map(({ url }) => url);
  expect(urls).toEqual(expect.arrayContaining(['/away', '/inside', ...pages]));
  expect(site.requests.findLast(({ url }) => url === '/away').headers.authorization).toBe(
    'Bearer Zq81xT5nWp3k',
  );
  expect(neighbour.connectedAt).toEqual([]);
  expect(urls.filter((url) => /^\/(x\/\.\.%2F)?admin|export/i.test(url))).toEqual([]);
  // A slow machine only lowers this.
  const seconds = (site.requests.at(-1).at - site.connectedAt[0]) / 1000;
  expect(urls.length / seconds).toBeLessThan(50);
});

test.each([
  ['a cancel', ({ id }) => lab.account.api.scans.cancel({ id })],
  ['stop-all', () => lab.account.api.scans.stopAll()],
])('%s ends the traffic to the target', async (_, stop) => {
  const runner = lab.start();
  const { requests } = lab.demo.members;
  const scan = await lab.scanUntil('running', await lab.newTarget({ maxRequestsPerSecond: 2 }));
  await eventually(() => expect(requests).not.toEqual([]));

  await stop(scan);
  const sentByThen = requests.length;
  await runner.untilSaid('"outcome":"cancelled"');

  // Five seconds' worth, out of the sixty or so requests that the scan would send.
  expect(requests.length - sentByThen).toBeLessThanOrEqual(10);
});

test('a scan outlasts the whole platform being stopped, and gives every finding once', async () => {
  lab.start();
  const target = await lab.newTarget({ maxRequestsPerSecond: 40 });
  const { id } = await lab.scanUntil('running', target);
  await eventually(() => expect(lab.demo.members.requests).not.toEqual([]));

  await Promise.all(platform.serviceNames.map((name) => platform.stopService(name)));
  await eventually(() => expect(spooled()).toContain('"outcome":"completed"'));
  for (const name of platform.serviceNames) await platform.startService(name);

  const { findingsCount } = await lab.account.untilStatus(id, 'completed');
  const interrupted = await rulesFound(target);
  await eventually(() => expect(spooled()).toBe(''));

  await lab.account.api.targets.update({ id: target.id, rules: FAST });
  expect(await lab.scanUntil('completed', target)).toMatchObject({ findingsCount });
  expect(await rulesFound(target)).toEqual(interrupted.map((finding) => finding.replace('×1', '×2')));
  expect(interrupted.length).toBeGreaterThanOrEqual(20);
});

test('a runner that is killed while the server is away delivers its finished scan at its next start', async () => {
  const runner = lab.start();
  const target = await lab.newTarget({ maxRequestsPerSecond: 100 });
  const { id } = await lab.scanUntil('running', target);
  await eventually(() => expect(lab.demo.members.requests).not.toEqual([]));

  await platform.stopService('gateway');
  await eventually(() => expect(spooled()).toContain('"outcome":"completed"'));
  await runner.stop('SIGKILL');
  const sent = lab.demo.members.requests.length;
  await platform.startService('gateway');
  lab.start();

  await lab.account.untilStatus(id, 'completed');
  expect((await rulesFound(target)).length).toBeGreaterThanOrEqual(20);
  expect(lab.demo.members.requests).toHaveLength(sent);
});

test('SIGTERM shows the runner as draining, and lets its scan complete', async () => {
  const runner = lab.start();
  const target = await lab.newTarget({ maxRequestsPerSecond: 50 });
  const { id } = await lab.scanUntil('running', target);

  expect(await runner.stop('SIGTERM')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Draining'),
  });
  await lab.account.untilStatus(id, 'completed');
  expect((await lab.account.api.runners.list()).runners).toMatchObject([{ status: 'draining' }]);
});

test('a revoked runner stops scanning, and exits', async () => {
  const runner = lab.start();
  const { id, runnerId } = await lab.scanUntil('running', await lab.newTarget(SLOW));

  await lab.account.api.runners.revoke({ id: runnerId });

  expect(await runner.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('refused SVC_RUNNER_TOKEN'),
  });
  await lab.account.untilStatus(id, 'failed');
});

test('the doctor tries a login, and names each thing that is wrong', async () => {
  const check = { url: '/members/account' };
  const doctor = async (settings) => {
    const { code, stdout } = await lab.command(['doctor', lab.demo.url, '--json'], settings).ended;
    return [code, Object.fromEntries(JSON.parse(stdout).checks.map(({ check, status }) => [check, status]))];
  };
  await lab.setLogins([{ target: lab.demo.url, type: 'bearer', token: MEMBER_SECRETS.bearerToken, check }]);
  const healthy = {
    server: 'ok',
    'engine default': 'ok',
    isolation: 'ok',
    browser: 'ok',
    spool: 'ok',
    targets: 'ok',
    logins: 'ok',
    target: 'ok',
    login: 'ok',
  };
  expect(await doctor({ SVC_RUNNER_ALLOWED_TARGETS: '127.0.0.1' })).toMatchObject([0, healthy]);

  await lab.setLogins([{ target: lab.demo.url, type: 'bearer', token: 'Zq81xT5nWp3k', check }]);
  const broken = {
    SVC_RUNNER_CONTAINER_ENGINE: 'podman',
    SVC_RUNNER_ALLOWED_IMAGES: 'other',
    PATH: lab.folder,
  };
  expect(await doctor(broken)).toMatchObject([
    1,
    { 'engine default': 'failed', isolation: 'failed', targets: 'warning', login: 'failed' },
  ]);
  expect(
    await doctor({ SVC_RUNNER_TOKEN: 'svcr_wrong', SVC_RUNNER_ALLOWED_TARGETS: 'a.test' }),
  ).toMatchObject([1, { server: 'failed', target: 'failed' }]);
});
