import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { isAlive } from '@sortie/local-servers';
import { eventually } from '@sortie/testing';
import { useSortieUp } from './support/sortie-up.js';

const own = useSortieUp();
const { up, untilReady } = own;
const living = (pids) => Object.keys(pids).filter((name) => isAlive(pids[name]));

// A start costs seconds, so each of these goes on from where the last one ended.
let first;
beforeAll(own.takeNewFolder);

test('the first start scans the demo, prints a link to sign in, and stays up until Ctrl-C', async () => {
  const run = up();
  const { pids, credentials } = await untilReady();
  await run.untilSaid('Ctrl-C');
  const { code, stdout } = await run.stop('SIGINT');
  const [, page, linkCode] = /\n\n +Console +(\S+)#(\w+) .*works once/.exec(stdout);
  first = { apiKey: credentials.apiKey, linkCode };

  expect([code, page]).toEqual([0, `http://127.0.0.1:${own.port}/sign-in`]);
  expect(Object.keys(pids).sort()).toEqual(
    [...SERVICE_NAMES, 'nats', 'postgres', 'redis', 'standalone'].sort(),
  );
  expect(living(pids)).toEqual([]);
  expect(statSync(join(own.dataDir, 'credentials.json')).mode & 0o777).toBe(0o600);
  expect(credentials).toEqual({
    baseUrl: `http://127.0.0.1:${own.port}/api/v1`,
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
  expect(existsSync(join(own.dataDir, 'pids.json'))).toBe(false);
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
  expect((await api.targets.list()).targets).toMatchObject([{ domain: 'kept.example' }, { tags: ['demo'] }]);
  expect((await api.runners.list()).runners).toMatchObject([{ id: first.runnerId, status: 'online' }]);
});
