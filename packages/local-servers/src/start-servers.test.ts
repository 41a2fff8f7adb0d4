import { execFileSync } from 'node:child_process';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { isAlive, LocalServersError } from './index.js';
import { requireServerProgram } from './programs/find-program.js';
import { askNats, askRedis, query, withWrongPassword } from './test-support/clients.js';
import { setEnv, start, temporaryFolder, writeScript } from './test-support/fixtures.js';

const ps = (...args) => execFileSync('ps', args, { encoding: 'utf8' }).trim();
const modeOf = async (path) => (await stat(path)).mode & 0o777;

/** Puts a script with this name first on PATH. */
async function shadowProgram(name, body) {
  const folder = await temporaryFolder();
  await writeScript(folder, name, body);
  setEnv('PATH', `${folder}${delimiter}${process.env.PATH}`);
}

describe('startServers', () => {
  it('sets each server up as the services need it', async () => {
    setEnv('LC_ALL', 'POSIX');
    const { databaseUrl, redisUrl, natsUrl } = await start({ dataDir: await temporaryFolder() });

    expect(databaseUrl).toMatch(/^postgresql:\/\/sortie:\w+@127\.0\.0\.1:\d+\/sortie$/);
    const settings = await query(databaseUrl, 'SHOW ALL');
    expect(Object.fromEntries(settings.map(({ name, setting }) => [name, setting]))).toMatchObject({
      server_encoding: 'UTF8',
      listen_addresses: '127.0.0.1',
      unix_socket_directories: '',
      fsync: 'on',
      synchronous_commit: 'on',
      max_connections: '200',
    });
    expect(await query(databaseUrl, "SELECT lower('BÜCHER')")).toEqual([{ lower: 'bücher' }]);
    await query(databaseUrl, 'CREATE DATABASE sortie_gateway');

    expect(await askRedis(redisUrl, 'CONFIG GET maxmemory-policy')).toContain('noeviction');
    expect(await askRedis(redisUrl, 'CONFIG GET bind')).toContain('\r\n127.0.0.1\r\n');

    const natsReply = await askNats(natsUrl, '$JS.API.INFO');
    expect(natsReply).toContain('"host":"127.0.0.1"');
    expect(natsReply).toContain('"streams":0');
  });

  it('keeps the servers private', async () => {
    const dataDir = await temporaryFolder();
    const { databaseUrl, redisUrl, natsUrl, pids } = await start({ dataDir });

    await expect(query(withWrongPassword(databaseUrl), 'SELECT 1')).rejects.toThrow('authentication failed');
    expect(await askRedis(withWrongPassword(redisUrl), 'PING')).toContain('NOAUTH');
    expect(await askNats(withWrongPassword(natsUrl), '$JS.API.INFO')).toContain('Authorization Violation');

    for (const [name, url] of Object.entries({ postgres: databaseUrl, redis: redisUrl, nats: natsUrl })) {
      const pid = String(pids()[name]);
      expect(ps('-ww', '-o', 'args=', '-p', pid)).not.toContain(new URL(url).password);
      expect(ps('-o', 'pgid=', '-p', pid)).toBe(pid);
      expect(await modeOf(join(dataDir, name, 'password'))).toBe(0o600);
    }
    expect(await modeOf(join(dataDir, 'redis/redis.conf'))).toBe(0o600);
    expect(await modeOf(join(dataDir, 'nats/nats.conf'))).toBe(0o600);
    expect(await modeOf(dirname(dataDir))).toBe(0o700);
  });

  it('leaves no process when stopped, and has its data on the next start', async () => {
    const dataDir = await temporaryFolder();
    const first = await start({ dataDir });
    await query(first.databaseUrl, 'CREATE TABLE notes AS SELECT 42 AS answer');
    await askNats(first.natsUrl, '$JS.API.STREAM.CREATE.notes', { name: 'notes' });
    const helpers = await query(first.databaseUrl, 'SELECT pid FROM pg_stat_activity');
    const processes = [...Object.values(first.pids()), ...helpers.map(({ pid }) => pid)];

    await Promise.all([first.stop(), first.stop()]);
    expect(processes.filter(isAlive)).toEqual([]);
    expect(first.pids()).toEqual({});

    const second = await start({ dataDir });
    expect(await query(second.databaseUrl, 'TABLE notes')).toEqual([{ answer: 42 }]);
    expect(await askNats(second.natsUrl, '$JS.API.INFO')).toContain('"streams":1');
    expect(second.said).toEqual([]);
  });

  it('starts only what is needed and not given', async () => {
    const natsUrl = 'nats://nats.example:4222';
    const servers = await start({
      dataDir: await temporaryFolder(),
      only: ['redis', 'nats'],
      given: { natsUrl },
    });

    expect(Object.keys(servers.pids())).toEqual(['redis']);
    expect(servers.natsUrl).toBe(natsUrl);
    expect(servers).not.toHaveProperty('databaseUrl');
    await expect(servers.halt('nats')).rejects.toThrow('There is no private NATS');
  });

  it('stops the others, and names the cause and the log, when one server fails', async () => {
    const dataDir = await temporaryFolder();
    await shadowProgram('nats-server', 'echo "[1] [FTL] The store is corrupt."; exit 1');

    const failure = await start({ dataDir, only: ['redis', 'nats'] }).catch((error) => error);

    expect(failure).toBeInstanceOf(LocalServersError);
    expect(failure.message).toBe(
      `NATS did not start (The store is corrupt); its log is ${dataDir}/logs/nats.log.`,
    );
    const [, redisPid] = /pid=(\d+)/.exec(await readFile(join(dataDir, 'logs/redis.log'), 'utf8'));
    expect(isAlive(Number(redisPid))).toBe(false);
    await expect(start({ dataDir, only: [] })).resolves.toBeDefined();
  });

  it('tries another port when it loses the race for one', async () => {
    const realRedis = requireServerProgram('redis');
    await shadowProgram(
      'redis-server',
      `[ -e tried ] && exec "${realRedis}" "$@"; touch tried; echo "bind: Address already in use"; exit 1`,
    );

    const { redisUrl } = await start({ dataDir: await temporaryFolder(), only: ['redis'] });

    expect(await askRedis(redisUrl, 'PING')).toContain('PONG');
  });

  it('explains data made by another major version of PostgreSQL', async () => {
    const dataDir = await temporaryFolder();
    await mkdir(join(dataDir, 'postgres/data'), { recursive: true });
    await writeFile(join(dataDir, 'postgres/data/PG_VERSION'), '8.4\n');

    await expect(start({ dataDir, only: ['postgres'] })).rejects.toThrow(
      /was made by PostgreSQL 8\.4, but this machine has \d+: install PostgreSQL 8\.4/,
    );
  });

  it('explains a data folder that cannot be made', async () => {
    const file = join(await temporaryFolder(), 'file');
    await writeFile(file, '');

    await expect(start({ dataDir: file })).rejects.toThrow(/^Cannot keep data in .*set SVC_DATA_DIR/);
  });
});
