import { HISTORY_TABLES } from '@sortie/service-kit';
import type pg from 'pg';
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
