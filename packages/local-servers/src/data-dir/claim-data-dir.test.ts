import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { isAlive } from '../index.js';
import { query } from '../test-support/clients.js';
import { spawnUntilOutput, start, temporaryFolder, until } from '../test-support/fixtures.js';
import { startOwner } from '../test-support/owner.js';

describe('a data folder', () => {
  it('refuses a second process, even one that starts no server', async () => {
    const dataDir = await temporaryFolder();
    const owner = await startOwner({ dataDir, only: ['redis'] });

    await expect(start({ dataDir, only: ['redis'], given: { redisUrl: owner.redisUrl } })).rejects.toThrow(
      `Process ${owner.child.pid} is already using ${dataDir}: stop it, or set SVC_DATA_DIR to another folder.`,
    );
    expect(isAlive(owner.pids.redis)).toBe(true);
  });

  it("goes to exactly one of many that race for a dead owner's lock", async () => {
    const dataDir = await temporaryFolder();
    await (await startOwner({ dataDir, only: [] })).kill();

    const results = await Promise.allSettled(Array.from({ length: 20 }, () => start({ dataDir, only: [] })));

    const refusals = results
      .filter(({ status }) => status === 'rejected')
      .map(({ reason }) => reason.message);
    expect(refusals).toEqual(Array(19).fill(expect.stringContaining('is already using')));
  });

  it('is reclaimed after a crash, with its data intact', async () => {
    const dataDir = await temporaryFolder();
    const owner = await startOwner({ dataDir });
    await query(owner.databaseUrl, 'CREATE TABLE notes AS SELECT 42 AS answer');
    await owner.kill();
    expect(Object.values(owner.pids).filter(isAlive)).toHaveLength(3);

    const { databaseUrl, said } = await start({ dataDir });

    expect(Object.values(owner.pids).filter(isAlive)).toEqual([]);
    expect(said).toContain(`Stopping the Redis that an earlier run left behind (pid ${owner.pids.redis}).`);
    expect(await query(databaseUrl, 'TABLE notes')).toEqual([{ answer: 42 }]);
  });

  it('never mistakes a process that reuses a recorded pid for its owner or its server', async () => {
    const dataDir = await temporaryFolder();
    const { child: bystander } = await spawnUntilOutput('sh', ['-c', 'echo; exec cat']);
    await mkdir(join(dataDir, 'run/lock'), { recursive: true });
    for (const file of ['run/redis.pid', 'run/lock/owner']) {
      await writeFile(join(dataDir, file), `${bystander.pid}\nan earlier time\n`);
    }

    const { said } = await start({ dataDir, only: ['redis'] });

    expect(isAlive(bystander.pid)).toBe(true);
    expect(said).toEqual([]);
  });

  it('is left with no servers by an owner that exits without stopping them', async () => {
    const owner = await startOwner({ dataDir: await temporaryFolder(), only: ['redis', 'nats'] });

    owner.child.stdin.end();

    await until(() => !Object.values(owner.pids).some(isAlive));
  });
});
