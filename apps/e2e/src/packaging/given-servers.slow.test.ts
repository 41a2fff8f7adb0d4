import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { startDemoTarget } from '@sortie/demo-target';
import { freePort } from '@sortie/local-servers';
import { eventually, makeTestFolder, startTestServers } from '@sortie/testing';
import { useSortieUp } from './support/sortie-up.js';

const own = useSortieUp();
const { up, untilReady } = own;
const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanUp) => cleanUp())));

const oneSentence = (text) => expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\.\\n$`));

async function listening(onPort, onConnection) {
  const server = createServer(onConnection).listen(onPort, '127.0.0.1');
  await once(server, 'listening');
  cleanups.push(() => server.close());
  return server;
}

let servers;
beforeAll(async () => {
  await own.takeNewFolder();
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
    own.folders.push(SVC_DATA_DIR);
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
  await listening(own.port);

  expect(await up([], servers.env).ended).toEqual({
    code: 1,
    stdout: '',
    stderr: oneSentence(`Port ${own.port} is already in use.*SVC_PORT`),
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
  await own.takeNewFolder();
  const run = up(['--once'], { ...servers.env, SVC_REDIS_URL: '' });
  await eventually(() => expect(existsSync(join(own.dataDir, 'redis'))).toBe(true));
  const { code, stdout } = await run.stop('SIGINT');

  expect(code).toBe(3);
  expect(stdout).not.toContain('Scanning');
});
