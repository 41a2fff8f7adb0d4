import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { isAlive, type LocalServers, startServers } from '@sortie/local-servers';

const ROOT = join(tmpdir(), `sortie-tests-${userInfo().uid}`);

export type TestServers = LocalServers & { env: Record<string, string> };

/** A folder that `removeAbandonedFolders` can clear up after this process, should it die. */
export async function makeTestFolder(): Promise<string> {
  await mkdir(ROOT, { recursive: true, mode: 0o700 });
  return mkdtemp(join(ROOT, `${process.pid}-`));
}

/** A real PostgreSQL, Redis and NATS for one test file, which may halt and wipe them as it likes. */
export async function startTestServers(): Promise<TestServers> {
  const dataDir = await makeTestFolder();
  const servers = await startServers({ dataDir });
  return {
    ...servers,
    env: {
      SVC_DATABASE_URL: servers.databaseUrl,
      SVC_REDIS_URL: servers.redisUrl,
      SVC_NATS_URL: servers.natsUrl,
    },
    async stop() {
      await servers.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** Ends the servers, and deletes the folders, of test processes that are gone. */
export async function removeAbandonedFolders(): Promise<void> {
  for (const name of await readdir(ROOT).catch(() => [])) {
    if (isAlive(parseInt(name))) continue;
    const dataDir = join(ROOT, name);
    // Taking over a data folder ends whatever its last owner left running.
    await (await startServers({ dataDir, only: [], say: () => undefined })).stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}
