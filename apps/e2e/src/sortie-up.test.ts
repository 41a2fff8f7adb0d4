import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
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

async function takeNewFolder() {
  folders.push((dataDir = await makeTestFolder()));
}
beforeEach(async () => {
  port = await freePort();
});
afterEach(() => Promise.all(cleanups.splice(0).map((cleanUp) => cleanUp())));
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

const up = (args = [], settings = {}) =>
  sortie(['up', ...args], { SVC_DATA_DIR: dataDir, SVC_PORT: String(port), ...settings });
const read = (name) => JSON.parse(readFileSync(join(dataDir, name), 'utf8'));
const living = (pids) => Object.keys(pids).filter((name) => isAlive(pids[name]));
const oneSentence = (text) => expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\.\\n$`));

async function listening(onPort, onConnection) {
  const server = createServer(onConnection).listen(onPort, '127.0.0.1');
  await once(server, 'listening');
  cleanups.push(() => server.close());
  return server;
}

/** Reads the files at the first 200, as a script would. */
async function untilReady() {
  await eventually(async () => expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200));
  const credentials = read('credentials.json');
  return { credentials, pids: read('pids.json'), api: checkedClient(credentials) };
}

// A start costs seconds, so each of these goes on from where the last one ended.
describe('one data folder, start after start', () => {
  let first;
  beforeAll(takeNewFolder);

  test('the first start scans the demo, prints a link to sign in, and stays up until Ctrl-C', async () => {
    const run = up();
    const { pids, credentials } = await untilReady();
    await run.untilSaid('Ctrl-C');
    const { code, stdout } = await run.stop('SIGINT');
    const [, page, linkCode] = /\n\n +Console +(\S+)#(\w+) .*works once/.exec(stdout);
    first = { apiKey: credentials.apiKey, linkCode };

    expect([code, page]).toEqual([0, `http://127.0.0.1:${port}/sign-in`]);
    expect(Object.keys(pids).sort()).toEqual(
      [...SERVICE_NAMES, 'nats', 'postgres', 'redis', 'standalone'].sort(),
    );
    expect(living(pids)).toEqual([]);
    expect(statSync(join(dataDir, 'credentials.json')).mode & 0o777).toBe(0o600);
    expect(credentials).toEqual({
      baseUrl: `http://127.0.0.1:${port}/api/v1`,
      apiKey: expect.stringMatching(/^svck_/),
      adminToken: expect.stringMatching(/^\w{32,}$/),
      natsUrl: expect.stringMatching(/^nats:\/\/.+@127\.0\.0\.1:/),
    });
  });

  test('--once prints the findings of the demo, and leaves nothing running', async () => {
    const run = up(['--once']);
    const { pids } = await untilReady();
    const { code, stdout, stderr } = await run.ended;

    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^critical +An environment file is public +\/\.env +CWE-538$/m);
    expect(living(pids)).toEqual([]);
    expect(existsSync(join(dataDir, 'pids.json'))).toBe(false);
  });

  test('--split has the same data, key and link, and its services end when it crashes', async () => {
    const run = up(['--split']);
    const { api, pids, credentials } = await untilReady();
    await run.untilSaid('Ctrl-C');
    const { targets } = await api.targets.list();
    const { findings } = await api.findings.listForTarget({ targetId: targets[0].id });
    const { runners } = await api.runners.list();
    const linked = await api.sessions.redeemLink({ code: first.linkCode });

    expect(credentials.apiKey).toBe(first.apiKey);
    expect(linked.session.apiKey).toEqual((await api.sessions.get()).session.apiKey);
    expect([targets.length, (await api.scans.list()).total, runners.length]).toEqual([1, 2, 1]);
    expect(new Set(findings.map(({ lifecycle }) => lifecycle.appearanceCount))).toEqual(new Set([2]));

    first.runnerId = runners[0].id;
    await api.targets.create({ domain: 'kept.example' });
    await api.runners.rotateToken({ id: first.runnerId });
    await api.apiKeys.revoke({ id: (await api.apiKeys.list()).apiKeys.at(-1).id });
    await run.stop('SIGKILL');
    await eventually(() => expect(living(pids).sort()).toEqual(['nats', 'postgres', 'redis']));
    first.crashedPids = pids;
  });

  test('after the crash it reclaims the servers, keeps the data, and replaces the revoked key and the rotated token', async () => {
    up(['--no-demo']);
    const { api } = await untilReady();

    expect(living(first.crashedPids)).toEqual([]);
    expect((await api.targets.list()).targets).toMatchObject([
      { domain: 'kept.example' },
      { tags: ['demo'] },
    ]);
    expect((await api.runners.list()).runners).toMatchObject([{ id: first.runnerId, status: 'online' }]);
  });
});

describe('on servers that are given', () => {
  let servers;
  beforeAll(async () => {
    await takeNewFolder();
    servers = await startTestServers();
  });
  afterAll(() => servers.stop());

  test('--no-demo and --no-runner leave those out, and no server is started', async () => {
    const run = up(['--no-demo', '--no-runner'], servers.env);
    const { api, pids } = await untilReady();
    await run.untilSaid('Ctrl-C');

    expect(Object.keys(pids).sort()).toEqual([...SERVICE_NAMES, 'standalone'].sort());
    expect([(await api.targets.list()).total, (await api.runners.list()).runners]).toEqual([0, []]);
  });

  test('a URL is scanned instead of the demo', async () => {
    const app = await startDemoTarget({ off: ['exposed-env-file'] });
    cleanups.push(app.close);
    const { code, stdout } = await up([`localhost:${app.port}`, '--once'], servers.env).ended;

    expect(code).toBe(0);
    expect(stdout).toContain('A Git repository is public');
    expect(stdout).not.toContain('/.env');
  });

  test('a scan that does not complete says why, claims nothing, and exits with 3', async () => {
    const { code, stdout, stderr } = await up([`127.0.0.1:${await freePort()}`, '--once'], servers.env).ended;

    expect({ code, stderr }).toEqual({
      code: 3,
      stderr: expect.stringMatching(/did not complete.*unreachable/i),
    });
    expect(stdout).not.toContain('No findings');
  });

  test('a server that is missing, or never answers, gets one sentence without its password', async () => {
    const silent = await listening(0, (socket) => socket.on('error', () => undefined).resume());
    const missing = await freePort();

    async function expectRefusal(name, scheme, serverPort, text) {
      const [SVC_DATA_DIR, SVC_PORT] = [await makeTestFolder(), String(await freePort())];
      folders.push(SVC_DATA_DIR);
      const url = `${scheme}://me:hunter2@127.0.0.1:${serverPort}`;
      const result = await up([], { ...servers.env, SVC_DATA_DIR, SVC_PORT, [name]: url }).ended;

      expect(result).toEqual({ code: 1, stdout: '', stderr: oneSentence(`${text}.*${name}`) });
      expect(result.stderr).not.toContain('hunter2');
    }
    // Together, so that the others run while the first waits for its answer.
    await Promise.all([
      expectRefusal('SVC_REDIS_URL', 'redis', silent.address().port, 'Redis at .*(no answer|timed out)'),
      expectRefusal('SVC_REDIS_URL', 'redis', missing, `Redis at 127.0.0.1:${missing}`),
      expectRefusal('SVC_DATABASE_URL', 'postgres', missing, `PostgreSQL at 127.0.0.1:${missing}`),
      expectRefusal('SVC_NATS_URL', 'nats', missing, `NATS at 127.0.0.1:${missing}`),
    ]);
  });

  test('a taken port gets one sentence', async () => {
    await listening(port);

    expect(await up([], servers.env).ended).toEqual({
      code: 1,
      stdout: '',
      stderr: oneSentence(`Port ${port} is already in use.*SVC_PORT`),
    });
  });

  test.each([
    [['ftp://example.com'], {}, 'http or https'],
    [['--replicas', '2'], {}, '--replicas needs --split'],
    [['--split', '--replicas', '4'], {}, '--replicas must be a whole number from 1 to 3'],
    [[], { SVC_PORT: 'eighty' }, 'SVC_PORT must be a whole number'],
    [['--split'], { SVC_ADMIN_TOKEN: 'short' }, 'SVC_ADMIN_TOKEN must be at least 32'],
  ])('misuse (%j, %j) gets one sentence', async (args, settings, text) => {
    const result = await up(args, { ...servers.env, ...settings }).ended;
    expect(result).toEqual({ code: 2, stdout: '', stderr: oneSentence(text) });
  });

  test('a stop during the start goes no further', async () => {
    await takeNewFolder();
    const run = up(['--once'], { ...servers.env, SVC_REDIS_URL: '' });
    await eventually(() => expect(existsSync(join(dataDir, 'redis'))).toBe(true));
    const { code, stdout } = await run.stop('SIGINT');

    expect(code).toBe(3);
    expect(stdout).not.toContain('Scanning');
  });
});
