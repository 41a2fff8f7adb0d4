import { join } from 'node:path';
import { SORTIE_VERSION } from '@sortie/contracts';
import { findPostgresTool } from '@sortie/local-servers';
import { keyIdOf, SEALED_COUNTS_SQL } from '@sortie/notifier';
import { appliedMigrations, HISTORY_TABLES } from '@sortie/service-kit';
import type pg from 'pg';
import { launcherIds } from '../../up/data-folder.js';
import { dumpNameOf, packArchive } from './archive.js';
import { prepareDestination } from './destination.js';
import { type Installation, reachDatabase, readInstallation } from './installation.js';
import { countUnreadable, credentialsOf } from './keys.js';
import { FORMAT_VERSION, type Manifest } from './manifest.js';
import { beginAtOneInstant } from './one-instant.js';
import {
  connect,
  databasesAt,
  majorVersionOf,
  type ServiceDatabase,
  tablesOf,
  valuesOf,
} from './postgres.js';
import { runTool } from './run-tool.js';
import { type Host, runTask, type Task } from './task.js';

type Source = ServiceDatabase & { client: pg.Client };

export const backUp = (file: string, host?: Host): Promise<void> =>
  runTask((task) => writeBackup(file, task), host);

async function writeBackup(file: string, task: Task): Promise<void> {
  const installation = readInstallation(task);
  const destination = await prepareDestination(file, task);
  const sources = await connectToAll(await reachDatabase(installation, task), task);
  const clients = sources.map(({ client }) => client);
  const pgDump = await findPostgresTool(
    'pg_dump',
    Math.max(...(await Promise.all(clients.map(majorVersionOf)))),
  );

  await beginAtOneInstant(clients, task.signal);
  const manifest = await describe(sources, installation, pgDump.major);

  for (const { service, url, client } of sources) {
    const [snapshot = ''] = await valuesOf(client, 'SELECT pg_export_snapshot()');
    const dump = join(destination.workFolder, dumpNameOf(service));
    const args = [
      '--format=custom',
      '--no-privileges',
      '--no-sync',
      `--snapshot=${snapshot}`,
      `--file=${dump}`,
    ];
    await runTool(pgDump.path, url, args, task.signal);
    await client.query('COMMIT');

    // A table that a migration has rewritten looks empty to an earlier snapshot.
    if (String(await appliedMigrations(client)) !== String(manifest.migrations[service])) {
      throw new Error(`The ${service} service migrated its database during the backup: run it again.`);
    }
  }

  await destination.write(await packArchive(destination.workFolder, manifest));
  task.say(`Backed up Sortie as of ${manifest.takenAt} to ${destination.name}.`);
  remindOfKey(manifest, installation, task);
}

async function connectToAll(baseUrl: string, { shutdown }: Task): Promise<Source[]> {
  const sources: Source[] = [];
  for (const database of databasesAt(baseUrl)) {
    const client = await connect(database.url);
    shutdown.add(database.name, () => client.end());
    if (!(await tablesOf(client)).includes(HISTORY_TABLES.service)) {
      throw new Error(`There is nothing to back up in ${database.name}: its service has never started.`);
    }
    sources.push({ ...database, client });
  }
  return sources;
}

async function describe(
  sources: Source[],
  { folder, givenKeys, folderKeys }: Installation,
  pgDumpVersion: number,
): Promise<Manifest> {
  const [key] = [...givenKeys, ...folderKeys];
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    release: SORTIE_VERSION,
    takenAt: new Date().toISOString(),
    pgDumpVersion,
    migrations: {},
    encryption: { keyId: key ? keyIdOf(key) : null, sealed: [] },
    launcher: launcherIds.parse(folder?.state ?? {}),
  };
  for (const { service, client } of sources) {
    manifest.migrations[service] = await appliedMigrations(client);
    if (service !== 'notifier') continue;
    const { rows } = await client.query<Manifest['encryption']['sealed'][number]>(SEALED_COUNTS_SQL);
    manifest.encryption.sealed = rows;
  }
  return manifest;
}

function remindOfKey(
  { encryption }: Manifest,
  { folder, givenKeys, folderKeys }: Installation,
  { say }: Task,
) {
  const isInFolder = folder && givenKeys.length === 0 && folderKeys.length > 0;
  const key = isInFolder ? `encryptionKey in ${folder.statePath}` : 'SVC_ENCRYPTION_KEY';
  say(
    `The encryption key is not in it, and a restore needs that too. Keep a copy of ${key}, apart from the backup.`,
  );

  const keys = [...givenKeys, ...folderKeys];
  const unreadable = countUnreadable(encryption, keys);
  if (keys.length > 0 && unreadable > 0) {
    say(`Warning: ${credentialsOf(unreadable)} are under another key, which a restore will ask for.`);
  }
}
