import { once } from 'node:events';
import { rename } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { isAlive } from './index.js';
import { askNats, askRedis, query } from './test-support/clients.js';
import { afterTest, start, temporaryFolder, until } from './test-support/fixtures.js';

async function occupyPortOf(url) {
  const { hostname, port } = new URL(url);
  const squatter = createServer().listen(Number(port), hostname);
  afterTest(() => squatter.close());
  await once(squatter, 'listening');
}

describe('a private server', () => {
  it('comes back at the same URL after being killed', async () => {
    const changes = [];
    const servers = await start({
      dataDir: await temporaryFolder(),
      onPidsChanged: (pids) => changes.push(pids),
    });
    await query(servers.databaseUrl, 'CREATE TABLE notes AS SELECT 42 AS answer');
    const before = servers.pids();
    expect(changes).toEqual([]);

    for (const pid of Object.values(before)) process.kill(pid, 'SIGKILL');
    await until(() =>
      Object.keys(before).every((name) => ![undefined, before[name]].includes(servers.pids()[name])),
    );

    expect(await query(servers.databaseUrl, 'TABLE notes')).toEqual([{ answer: 42 }]);
    expect(await askRedis(servers.redisUrl, 'PING')).toContain('PONG');
    expect(await askNats(servers.natsUrl, '$JS.API.INFO')).toContain('"streams":0');
    expect(servers.said).toContain('PostgreSQL stopped unexpectedly (SIGKILL); restarting it.');
    expect(changes.at(-1)).toEqual(servers.pids());
  });

  it('keeps trying to restart until it can', async () => {
    const dataDir = await temporaryFolder();
    const servers = await start({ dataDir, only: ['redis'] });
    await rename(join(dataDir, 'redis'), join(dataDir, 'away'));

    process.kill(servers.pids().redis, 'SIGKILL');
    await until(() => servers.said.some((line) => line.startsWith('Redis did not start')));
    await rename(join(dataDir, 'away'), join(dataDir, 'redis'));
    await until(() => servers.pids().redis);

    expect(await askRedis(servers.redisUrl, 'PING')).toContain('PONG');
  });

  it('keeps its data through a halt, unless it is wiped', async () => {
    const { databaseUrl, natsUrl, halt, resume, pids, said } = await start({
      dataDir: await temporaryFolder(),
      only: ['postgres', 'nats'],
    });
    await query(databaseUrl, 'CREATE TABLE notes AS SELECT 42 AS answer');
    await askNats(natsUrl, '$JS.API.STREAM.CREATE.notes', { name: 'notes' });

    await Promise.all([halt('postgres'), halt('nats')]);
    expect(pids()).toEqual({});
    await expect(query(databaseUrl, 'SELECT 1')).rejects.toThrow('ECONNREFUSED');
    await Promise.all([resume('postgres'), resume('nats')]);
    expect(await query(databaseUrl, 'TABLE notes')).toEqual([{ answer: 42 }]);
    expect(await askNats(natsUrl, '$JS.API.INFO')).toContain('"streams":1');

    await Promise.all([halt('postgres', { wipe: true }), halt('nats', { wipe: true })]);
    await Promise.all([resume('postgres'), resume('nats')]);
    await expect(query(databaseUrl, 'TABLE notes')).rejects.toThrow('does not exist');
    expect(await askNats(natsUrl, '$JS.API.INFO')).toContain('"streams":0');
    expect(said).toEqual([]);
  });

  it('says so when its port was taken during a halt', async () => {
    const { natsUrl, halt, resume } = await start({ dataDir: await temporaryFolder(), only: ['nats'] });
    await halt('nats');
    await occupyPortOf(natsUrl);

    await expect(resume('nats')).rejects.toThrow(
      `NATS did not start (port ${new URL(natsUrl).port} is taken)`,
    );
  });

  it('is ended by a stop that arrives while it is starting', async () => {
    const servers = await start({ dataDir: await temporaryFolder(), only: ['redis'] });
    await servers.halt('redis');

    const startedPid = servers.resume('redis').then(() => servers.pids().redis);
    await new Promise(setImmediate);
    await servers.stop();

    expect(isAlive(await startedPid)).toBe(false);
    await expect(askRedis(servers.redisUrl, 'PING')).rejects.toThrow('ECONNREFUSED');
    await expect(servers.resume('redis')).rejects.toThrow('There is no private Redis');
  });
});
