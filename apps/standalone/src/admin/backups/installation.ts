import { resolve } from 'node:path';
import { UsageError } from '@sortie/cli';
import { hasPrivateDatabase, runningDatabaseUrl, type ServerUrls, startServers } from '@sortie/local-servers';
import { keySettings } from '@sortie/notifier';
import { commonSettings, readSettings } from '@sortie/service-kit';
import { z } from 'zod';
import { DataFolder } from '../../up/data-folder.js';
import { CLEAN_UP_SECONDS, type Task } from './task.js';

const { SVC_DATABASE_URL, SVC_REDIS_URL, SVC_NATS_URL } = commonSettings;
const serverSettings = { SVC_DATABASE_URL, SVC_REDIS_URL, SVC_NATS_URL };

const installationSettings = {
  ...z.object(serverSettings).partial().shape,
  ...keySettings,
  SVC_ENCRYPTION_KEY: keySettings.SVC_ENCRYPTION_KEY.optional(),
  SVC_DATA_DIR: z.string().optional(),
};

export type Installation = ReturnType<typeof readInstallation>;

/** Where the data is or is to go, and which encryption keys are to hand. It starts and changes nothing. */
export function readInstallation({ env }: Task) {
  const values = readSettings(installationSettings, env);
  // Beside a given PostgreSQL, a `.data` that nobody named may be another installation's.
  const named = values.SVC_DATA_DIR ?? (values.SVC_DATABASE_URL ? undefined : '.data');
  const dataDir = named && resolve(named);
  const folder = dataDir ? new DataFolder(dataDir) : undefined;
  const givenKeys = [values.SVC_ENCRYPTION_KEY ?? [], values.SVC_OLD_ENCRYPTION_KEYS].flat();
  const folderKeys = folder?.load() ? folder.encryptionKeys : [];

  return {
    dataDir,
    folder,
    given: {
      databaseUrl: values.SVC_DATABASE_URL,
      redisUrl: values.SVC_REDIS_URL,
      natsUrl: values.SVC_NATS_URL,
    },
    givenKeys,
    folderKeys,
    keys: [...givenKeys, ...folderKeys],
  };
}

/** The PostgreSQL to back up. That of a stopped data folder runs until the task ends. */
export async function reachDatabase({ dataDir = '', given }: Installation, task: Task): Promise<string> {
  if (given.databaseUrl) return given.databaseUrl;
  if (!hasPrivateDatabase(dataDir)) {
    throw new UsageError(
      `There is no database in ${dataDir}: set SVC_DATA_DIR to the folder of \`sortie up\`, or SVC_DATABASE_URL to your PostgreSQL.`,
    );
  }
  const running = await runningDatabaseUrl(dataDir);
  if (running) return running;

  const servers = await startServers({ dataDir, only: ['postgres'], say: task.say });
  task.shutdown.add('PostgreSQL', servers.stop, CLEAN_UP_SECONDS);
  return servers.databaseUrl;
}

/** The servers to restore into. A data folder is locked until the task ends, so Sortie cannot be up in it. */
export async function claimServers({ dataDir, given }: Installation, task: Task): Promise<ServerUrls> {
  if (!dataDir) {
    const urls = readSettings(serverSettings, task.env);
    return { databaseUrl: urls.SVC_DATABASE_URL, redisUrl: urls.SVC_REDIS_URL, natsUrl: urls.SVC_NATS_URL };
  }
  const servers = await startServers({ dataDir, given, say: task.say });
  task.shutdown.add('the servers', servers.stop, CLEAN_UP_SECONDS);
  return servers;
}
