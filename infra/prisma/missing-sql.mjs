import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServers } from '@sortie/local-servers';
import pg from 'pg';
import { readMigrations, readSchema } from './migrations.mjs';
import { sqlToReach } from './schema-engine.mjs';

/**
 * For each service whose migrations fall short of its schema, the SQL that they lack.
 *
 * @param {string[]} services
 * @returns {Promise<Map<string, string>>}
 */
export function findMissingSql(services) {
  return withThrowawayPostgres(async (serverUrl) => {
    /** @type {Map<string, string>} */
    const missing = new Map();
    for (const service of services) {
      const databaseUrl = await createMigratedDatabase(serverUrl, service);
      const sql = await sqlToReach(databaseUrl, readSchema(service)).catch(blame(`The schema of ${service}`));
      if (sql !== undefined) missing.set(service, sql);
    }
    return missing;
  });
}

/**
 * @template T
 * @param {(serverUrl: string) => Promise<T>} use
 */
async function withThrowawayPostgres(use) {
  const dataDir = await mkdtemp(join(tmpdir(), 'sortie-schemas-'));
  // A failure to start keeps the folder, as the error points at the log in it.
  const servers = await startServers({ dataDir, only: ['postgres'] });
  try {
    return await use(servers.databaseUrl);
  } finally {
    await servers.stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}

/**
 * @param {string} serverUrl
 * @param {string} service
 */
async function createMigratedDatabase(serverUrl, service) {
  await execute(new URL('/postgres', serverUrl).href, `CREATE DATABASE ${pg.escapeIdentifier(service)}`);
  const databaseUrl = new URL(`/${service}`, serverUrl).href;
  for (const { name, sql } of readMigrations(service)) {
    await execute(databaseUrl, sql).catch(blame(`Migration ${name} of ${service}`));
  }
  return databaseUrl;
}

/**
 * @param {string} connectionString
 * @param {string} sql
 */
async function execute(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    await client.query(sql);
  } finally {
    await client.end();
  }
}

/**
 * @param {string} culprit
 * @returns {(cause: unknown) => never}
 */
function blame(culprit) {
  return (cause) => {
    throw new Error(`${culprit} was refused: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  };
}
