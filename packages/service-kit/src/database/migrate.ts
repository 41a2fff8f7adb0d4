import { readdir, readFile } from 'node:fs/promises';
import { messageOf } from '@sortie/domain';
import type { ClientBase, Pool } from 'pg';
import { StartupError } from '../errors.js';
import type { Logger } from '../log.js';
import { sha256 } from '../tokens.js';
import { inTransaction } from './pool.js';

/** The number that Prisma's own migrate locks on, so that the two exclude each other. */
const MIGRATION_LOCK = 72707369;
const KIT_MIGRATIONS = new URL('../../migrations/', import.meta.url);

/** Where each database records the kit's migrations, its service's, and the rewrites that follow them. */
export const HISTORY_TABLES = {
  kit: 'kit.migrations',
  service: '_prisma_migrations',
  rewrites: 'kit.rewrites',
} as const;

/**
 * Applies the kit's migrations and then the service's, each whole or not at all. Replicas take turns.
 * The history is in Prisma's format, without needing Prisma's native schema engine at run time.
 */
export async function migrate(pool: Pool, serviceMigrations: URL, log: Logger): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('SET statement_timeout = 0');
    await client.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await createHistories(client);
    await refuseNewerDatabase(client, serviceMigrations);
    await applyFolder(client, KIT_MIGRATIONS, HISTORY_TABLES.kit, log);
    await applyFolder(client, serviceMigrations, HISTORY_TABLES.service, log);
  } finally {
    // Closing the connection frees the lock, whatever state it is in.
    client.release(true);
  }
}

/** The names of the migrations that this release has for a service, with `kit/` before the kit's. */
export const knownMigrations = async (serviceMigrations: URL): Promise<string[]> =>
  asOneList(await namesIn(KIT_MIGRATIONS), await namesIn(serviceMigrations));

/** Those that a database has had, named in the same way. */
export async function appliedMigrations(client: ClientBase): Promise<string[]> {
  const namesOf = async (table: string) => [...(await readHistory(client, table)).keys()].sort();
  return asOneList(await namesOf(HISTORY_TABLES.kit), await namesOf(HISTORY_TABLES.service));
}

const asOneList = (kit: string[], service: string[]) => [...kit.map((name) => `kit/${name}`), ...service];

async function namesIn(folder: URL): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

/** Older code would write rows that the newer schema's rules do not expect. */
async function refuseNewerDatabase(client: ClientBase, serviceMigrations: URL): Promise<void> {
  const known = await knownMigrations(serviceMigrations);
  const unknown = (await appliedMigrations(client)).find((name) => !known.includes(name));
  if (unknown) {
    throw new StartupError(
      `A newer release of Sortie has migrated this database (${unknown}): run that release, or restore a backup from before the upgrade.`,
    );
  }
}

async function applyFolder(
  client: ClientBase,
  folder: URL,
  historyTable: string,
  log: Logger,
): Promise<void> {
  const applied = await readHistory(client, historyTable);

  for (const name of await namesIn(folder)) {
    const sql = await readFile(new URL(`${name}/migration.sql`, folder), 'utf8');
    const checksum = sha256(sql.replaceAll('\r\n', '\n'));
    if (applied.get(name) === checksum) continue;
    if (applied.has(name)) {
      throw new StartupError(
        `The migration ${name} was edited after it was applied: restore it, and add a new one.`,
      );
    }

    await inTransaction(client, async () => {
      await client.query(sql).catch((error: unknown) => {
        throw new StartupError(`The migration ${name} failed, and was undone (${messageOf(error)}).`, {
          cause: error,
        });
      });
      await client.query(
        `INSERT INTO ${historyTable} (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES (gen_random_uuid(), $1, $2, now(), 1)`,
        [checksum, name],
      );
    });
    log.info({ migration: name, historyTable }, 'Applied a migration');
  }
}

async function createHistories(client: ClientBase): Promise<void> {
  await client.query('CREATE SCHEMA IF NOT EXISTS kit');
  for (const historyTable of [HISTORY_TABLES.kit, HISTORY_TABLES.service]) {
    await client.query(`
      CREATE TABLE IF NOT EXISTS ${historyTable} (
        id varchar(36) PRIMARY KEY,
        checksum varchar(64) NOT NULL,
        finished_at timestamptz,
        migration_name varchar(255) NOT NULL,
        logs text,
        rolled_back_at timestamptz,
        started_at timestamptz NOT NULL DEFAULT now(),
        applied_steps_count integer NOT NULL DEFAULT 0
      )`);
  }
}

async function readHistory(client: ClientBase, historyTable: string): Promise<Map<string, string>> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM ${historyTable} WHERE finished_at IS NOT NULL`,
  );
  return new Map(rows.map(({ name, checksum }) => [name, checksum]));
}
