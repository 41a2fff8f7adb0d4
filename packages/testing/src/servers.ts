import { rm } from 'node:fs/promises';
import { type LocalServers, startServers } from '@sortie/local-servers';
import { copyEmptyCluster } from './empty-cluster.js';
import { makeTestFolder } from './test-folders.js';

export type TestServers = LocalServers & { env: Record<string, string> };

/** A real PostgreSQL, Redis and NATS for one test file, which may halt and wipe them as it likes. */
export async function startTestServers(): Promise<TestServers> {
  const dataDir = await makeTestFolder();
  await copyEmptyCluster(dataDir);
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
