import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@sortie/domain';
import { startServers } from '@sortie/local-servers';
import pg from 'pg';
import { readMigrations, readSchema } from './migrations.mjs';
import { sqlToReach } from './schema-engine.mjs';

/**
 * For each service whose migrations fall short of its schema, the SQL that they lack, as a throwaway PostgreSQL shows.
 *
 * @param {string[]} services
 */
export async function findMissingSql(services) {
  const dataDir = await mkdtemp(join(tmpdir(), 'sortie-schemas-'));
  // A failure to start keeps the folder, as the error points at the log in it.
  const servers = await startServers({ dataDir, only: ['postgres'] });
  /** @type {Map<string, string>} */
  const missing = new Map();
  try {
    for (const service of services) {
      const url = new URL(`/${service}`, servers.databaseUrl).href;
      await execute(new URL('/postgres', url).href, `CREATE DATABASE ${pg.escapeIdentifier(service)}`);
      for (const { name, sql } of readMigrations(service))
        await execute(url, sql).catch(blame(`Migration ${name} of ${service}`));

      const sql = await sqlToReach(url, readSchema(service)).catch(blame(`The schema of ${service}`));
      if (sql !== undefined) missing.set(service, sql);
    }
    return missing;
  } finally {
    await servers.stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}

/**
 * @param {string} connectionString
 * @param {string} sql
 */
async function execute(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** @type {(culprit: string) => (cause: unknown) => never} */
const blame = (culprit) => (cause) => {
  throw new Error(`${culprit} was refused: ${messageOf(cause)}`, { cause });
};
