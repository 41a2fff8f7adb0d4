import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { startDemoTarget } from '@sortie/demo-target';
import { freePort, isAlive } from '@sortie/local-servers';
import { eventually, makeTestFolder, startTestServers } from '@sortie/testing';
import { checkedClient } from './support/client.js';
import { useSortieCommand } from './support/sortie-command.js';

const sortie = useSortieCommand();
const folders = [];
const cleanups = [];
let dataDir, port;

beforeEach(async () => {
  folders.push((dataDir = await makeTestFolder()));
  port = await freePort();
});
afterEach(() => Promise.all(cleanups.splice(0).map((cleanUp) => cleanUp())));
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

const up = (args = [], settings = {}) =>
  sortie(['up', ...args], { SVC_DATA_DIR: dataDir, SVC_PORT: String(port), ...settings });
const read = (name) => JSON.parse(readFileSync(join(dataDir, name), 'utf8'));
const living = (pids) => Object.keys(pids).filter((name) => isAlive(pids[name]));
const oneSentence = (text) => expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\.\\n$`));

/** Reads the files at the first 200, as a script would. */
async function untilReady() {
  await eventually(async () => expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200));
  const credentials = read('credentials.json');
  return { credentials, pids: read('pids.json'), api: checkedClient(credentials) };
}

test('--once prints the findings of the demo and leaves nothing running, and the next start has its data', async () => {
  const first = up(['--once']);
  const { pids, credentials } = await untilReady();
  const { code, stdout, stderr } = await first.ended;

  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^critical +An environment file is public +\/\.env +CWE-538$/m);
  expect(Object.keys(pids).sort()).toEqual(
    [...SERVICE_NAMES, 'nats', 'postgres', 'redis', 'standalone'].sort(),
  );
  expect(living(pids)).toEqual([]);
  expect(existsSync(join(dataDir, 'pids.json'))).toBe(false);
  expect(statSync(join(dataDir, 'credentials.json')).mode & 0o777).toBe(0o600);
  expect(credentials).toEqual({
    baseUrl: `http://127.0.0.1:${port}/api/v1`,
    apiKey: expect.stringMatching(/^svck_/),
    adminToken: expect.stringMatching(/^\w{32,}$/),
    natsUrl: expect.stringMatching(/^nats:\/\/.+@127\.0\.0\.1:/),
  });

  expect((await up(['--once']).ended).code).toBe(0);
  const third = up();
  const { api, credentials: later } = await untilReady();
  await third.untilSaid('Ctrl-C');
  const { targets } = await api.targets.list();
  const { findings } = await api.findings.listForTarget({ targetId: targets[0].id });

  expect(later.apiKey).toBe(credentials.apiKey);
  expect([targets.length, (await api.scans.list()).total, (await api.runners.list()).runners.length]).toEqual(
    [1, 2, 1],
  );
  expect(new Set(findings.map(({ lifecycle }) => lifecycle.appearanceCount))).toEqual(new Set([2]));
  expect((await third.stop('SIGINT')).code).toBe(0);
}, 120_000);

test("the first link printed signs in with the user's key, after a restart too", async () => {
  const first = up(['--no-demo', '--no-runner']);
  await first.untilSaid('Ctrl-C');
  const { stdout } = await first.stop();
  const [, page, code] = /\n\n +Console +(\S+)#(\w+) .*works once/.exec(stdout);
  expect(page).toBe(`http://127.0.0.1:${port}/sign-in`);

  up(['--no-demo', '--no-runner']);
  const { api } = await untilReady();
  const [linked, own] = [await api.sessions.redeemLink({ code }), await api.sessions.get()];
  expect(linked.session.apiKey).toEqual(own.session.apiKey);
});

test('a URL is scanned instead of the demo, on servers that are given', async () => {
  const [app, servers] = await Promise.all([
    startDemoTarget({ off: ['exposed-env-file'] }),
    startTestServers(),
  ]);
  cleanups.push(app.close, servers.stop);

  const run = up([`localhost:${app.port}`, '--once'], servers.env);
  const { pids } = await untilReady();
  const { code, stdout } = await run.ended;

  expect([code, pids.postgres]).toEqual([0, undefined]);
  expect(stdout).toContain('A Git repository is public');
  expect(stdout).not.toContain('/.env');
});

test('a scan that does not complete says why, claims nothing, and exits with 3', async () => {
  const { code, stdout, stderr } = await up([`127.0.0.1:${await freePort()}`, '--once']).ended;

  expect({ code, stderr }).toEqual({
    code: 3,
    stderr: expect.stringMatching(/did not complete.*unreachable/i),
  });
  expect(stdout).not.toContain('No findings');
});

test('--split runs each service apart, and starts one again when it is killed', async () => {
  const run = up(['--split', '--no-demo', '--no-runner']);
  const { pids, api } = await untilReady();
  expect(new Set(Object.values(pids)).size).toBe(Object.keys(pids).length);

  process.kill(pids['scan-orchestrator'], 'SIGKILL');
  await run.untilSaid('Starting it again');
  const { pids: later } = await untilReady();
  expect(later['scan-orchestrator']).not.toBe(pids['scan-orchestrator']);
  expect([(await api.targets.list()).total, (await api.runners.list()).runners]).toEqual([0, []]);

  expect((await run.stop()).code).toBe(0);
  expect(living(later)).toEqual([]);
});

test('after a crash the next start reclaims the servers, keeps the data, and replaces a revoked key and a rotated token', async () => {
  const crashed = up(['--split', '--no-demo']);
  const { pids, api } = await untilReady();
  await api.targets.create({ domain: 'kept.example' });
  const [runner] = (await api.runners.list()).runners;
  await api.runners.rotateToken({ id: runner.id });
  const { apiKeys } = await api.apiKeys.list();
  await api.apiKeys.revoke({ id: apiKeys.at(-1).id });

  await crashed.stop('SIGKILL');
  await eventually(() => expect(living(pids).sort()).toEqual(['nats', 'postgres', 'redis']));
  up(['--no-demo']);
  const { api: again } = await untilReady();

  expect(living(pids)).toEqual([]);
  expect((await again.targets.list()).targets).toMatchObject([{ domain: 'kept.example' }]);
  expect((await again.runners.list()).runners).toMatchObject([{ id: runner.id, status: 'online' }]);
});

test('a taken port gets one sentence', async () => {
  const squatter = createServer().listen(port, '127.0.0.1');
  await once(squatter, 'listening');
  cleanups.push(() => squatter.close());

  expect(await up().ended).toEqual({
    code: 1,
    stdout: '',
    stderr: oneSentence(`Port ${port} is already in use.*SVC_PORT`),
  });
});

test.each([
  ['SVC_DATABASE_URL', 'postgres', 'PostgreSQL'],
  ['SVC_REDIS_URL', 'redis', 'Redis'],
  ['SVC_NATS_URL', 'nats', 'NATS'],
])('a missing server at %s gets one sentence, without its password', async (name, scheme, server) => {
  const address = `127.0.0.1:${await freePort()}`;
  const result = await up([], { [name]: `${scheme}://me:hunter2@${address}` }).ended;

  expect(result).toEqual({ code: 1, stdout: '', stderr: oneSentence(`${server} at ${address}.*${name}`) });
  expect(result.stderr).not.toContain('hunter2');
});

test('a server that accepts and never answers gets one sentence too', async () => {
  const silent = createServer((socket) => socket.on('error', () => undefined).resume()).listen(
    0,
    '127.0.0.1',
  );
  await once(silent, 'listening');
  cleanups.push(() => silent.close());

  const { code, stderr } = await up([], { SVC_REDIS_URL: `redis://127.0.0.1:${silent.address().port}` })
    .ended;
  expect({ code, stderr }).toEqual({ code: 1, stderr: oneSentence('Redis at .*(no answer|timed out)') });
});

test('a stop during the start goes no further', async () => {
  const run = up(['--once']);
  await eventually(() => expect(existsSync(join(dataDir, 'postgres'))).toBe(true));
  const { code, stdout } = await run.stop('SIGINT');

  expect(code).toBe(3);
  expect(stdout).not.toContain('Scanning');
});

test.each([
  [['ftp://example.com'], {}, 'http or https'],
  [[], { SVC_PORT: 'eighty' }, 'SVC_PORT must be a whole number'],
  [['--split'], { SVC_ADMIN_TOKEN: 'short' }, 'SVC_ADMIN_TOKEN must be at least 32'],
])('misuse (%j, %j) gets one sentence', async (args, settings, text) => {
  expect(await up(args, settings).ended).toEqual({ code: 2, stdout: '', stderr: oneSentence(text) });
});
