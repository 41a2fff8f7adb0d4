import { SERVICE_NAMES, type ServiceName, SORTIE_VERSION } from '@sortie/contracts';
import { HISTORY_TABLES, knownMigrations } from '@sortie/service-kit';
import type pg from 'pg';
import type { Manifest } from './manifest.js';
import { type ServiceDatabase, tablesOf, valuesOf, withConnection } from './postgres.js';

const HISTORIES: string[] = Object.values(HISTORY_TABLES);

export async function refuseWhileInUse(
  server: pg.Client,
  databases: ServiceDatabase[],
  runningServices: string[],
): Promise<void> {
  if (runningServices.length > 0) {
    throw new Error(
      `Sortie is running (${runningServices.join(', ')}): stop every service, and restore again.`,
    );
  }
  // PostgreSQL's own workers have no user.
  const inUse = await valuesOf(
    server,
    'SELECT DISTINCT datname FROM pg_stat_activity WHERE datname = ANY ($1) AND usesysid IS NOT NULL ORDER BY 1',
    [databases.map(({ name }) => name)],
  );
  if (inUse.length > 0) {
    throw new Error(
      `Something is connected to ${inUse.join(', ')}: stop every service and other client, and restore again.`,
    );
  }
}

/** A database that its service has only migrated counts as empty. */
export async function refuseDatabasesWithData(
  server: pg.Client,
  databases: ServiceDatabase[],
): Promise<void> {
  const existing = await valuesOf(server, 'SELECT datname FROM pg_database');
  for (const { name, url } of databases) {
    if (existing.includes(name) && (await withConnection(url, hasRows))) {
      throw new Error(
        `The database ${name} already holds data. To delete this installation's data and put the backup's in its place, add --replace.`,
      );
    }
  }
}

async function hasRows(client: pg.Client): Promise<boolean> {
  for (const table of await tablesOf(client)) {
    if (!HISTORIES.includes(table) && (await client.query(`SELECT FROM ${table} LIMIT 1`)).rowCount)
      return true;
  }
  return false;
}

/** Found by its path, since loading seven services would take longer than most restores. */
const migrationsFolderOf = (service: ServiceName) =>
  new URL('../prisma/migrations/', import.meta.resolve(`@sortie/${service}`));

/** By service, as in a manifest. */
export async function migrationsOfThisRelease(): Promise<Manifest['migrations']> {
  const migrations: Manifest['migrations'] = {};
  for (const name of SERVICE_NAMES) migrations[name] = await knownMigrations(migrationsFolderOf(name));
  return migrations;
}

export async function refuseNewerBackup({ release, migrations }: Manifest): Promise<void> {
  const known = await migrationsOfThisRelease();
  const [unknown] = Object.entries(migrations).flatMap(([service, names]) =>
    names.filter((name) => !known[service]?.includes(name)),
  );
  if (unknown ?? isLater(release, SORTIE_VERSION)) {
    const which = unknown ? `${release}, with the migration ${unknown}` : release;
    throw new Error(
      `This backup is from a newer release of Sortie (${which}) than this one (${SORTIE_VERSION}): restore it with that release, or a later one.`,
    );
  }
}

const numbersOf = (version: string) => version.replace(/[-+].*/, '');
const isLater = (a: string, b: string) =>
  numbersOf(a).localeCompare(numbersOf(b), 'en', { numeric: true }) > 0;
