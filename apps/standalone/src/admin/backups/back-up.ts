import { join } from 'node:path';
import { SORTIE_VERSION } from '@sortie/contracts';
import { findPostgresTool } from '@sortie/local-servers';
import { keyIdOf, SEALED_COUNTS_SQL } from '@sortie/notifier';
import { appliedMigrations, HISTORY_TABLES } from '@sortie/service-kit';
import type pg from 'pg';
import { dumpNameOf, packArchive } from './archive.js';
import { prepareDestination } from './destination.js';
import { type Installation, reachDatabase, readInstallation } from './installation.js';
import { countUnreadable, credentialsOf } from './keys.js';
import { FORMAT_VERSION, type Manifest, manifestSchema } from './manifest.js';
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

const DUMP_FLAGS = ['--format=custom', '--no-privileges', '--no-sync'];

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
    await runTool(pgDump.path, url, [...DUMP_FLAGS, `--snapshot=${snapshot}`, `--file=${dump}`], task.signal);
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

async function describe(sources: Source[], { folder, keys }: Installation, pgDumpVersion: number) {
  const takenAt = new Date().toISOString();
  const migrations: Manifest['migrations'] = {};
  for (const { service, client } of sources) migrations[service] = await appliedMigrations(client);
  const sealed = await sources.find(({ service }) => service === 'notifier')?.client.query(SEALED_COUNTS_SQL);
  return manifestSchema.parse({
    formatVersion: FORMAT_VERSION,
    release: SORTIE_VERSION,
    takenAt,
    pgDumpVersion,
    migrations,
    encryption: { keyId: keys[0] ? keyIdOf(keys[0]) : null, sealed: sealed?.rows },
    launcher: folder?.state ?? {},
  });
}

function remindOfKey({ encryption }: Manifest, installation: Installation, { say }: Task): void {
  const { folder, givenKeys, folderKeys, keys } = installation;
  const isInFolder = folder && givenKeys.length === 0 && folderKeys.length > 0;
  const key = isInFolder ? `encryptionKey in ${folder.statePath}` : 'SVC_ENCRYPTION_KEY';
  say(
    `The encryption key is not in it, and a restore needs that too. Keep a copy of ${key}, apart from the backup.`,
  );

  const unreadable = countUnreadable(encryption, keys);
  if (keys.length > 0 && unreadable > 0) {
    say(`Warning: ${credentialsOf(unreadable)} are under another key, which a restore will ask for.`);
  }
}
