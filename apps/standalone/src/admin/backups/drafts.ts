import { messageOf } from '@sortie/domain';
import { inTransaction, sha256 } from '@sortie/service-kit';
import pg from 'pg';
import { type ServiceDatabase, valuesOf } from './postgres.js';

// A backup is restored into drafts, which then replace the real databases, all at once or not at all.

const quoted = pg.escapeIdentifier;

/** The same at each run, so that it finds what a killed one left. A suffix could pass the limit of 63 bytes. */
const spareName = (purpose: string, name: string) => `sortie_${purpose}_${sha256(name).slice(0, 16)}`;
const draftNameOf = ({ name }: ServiceDatabase) => spareName('restoring', name);
const replacedNameOf = ({ name }: ServiceDatabase) => spareName('replaced', name);

/** Two restores would share their drafts. The lock lasts as long as the connection. */
export async function lockDrafts(server: pg.Client, databases: ServiceDatabase[]): Promise<void> {
  const { rowCount } = await server.query('SELECT WHERE pg_try_advisory_lock(hashtextextended($1, 0))', [
    databases.map(draftNameOf).join(),
  ]);
  if (!rowCount) throw new Error('Another restore into these databases is under way: wait for it to end.');
}

export async function dropSpares(server: pg.Client, databases: ServiceDatabase[]): Promise<void> {
  for (const name of [...databases.map(draftNameOf), ...databases.map(replacedNameOf)]) {
    // The pg_restore of a killed run may still be connected.
    await server.query(`DROP DATABASE IF EXISTS ${quoted(name)} WITH (FORCE)`);
  }
}

/** An empty database with the owner, locale, grants and settings of the real one, if that exists. */
export async function createDraft(server: pg.Client, database: ServiceDatabase) {
  const name = draftNameOf(database);
  const [owner] = await valuesOf(
    server,
    'SELECT pg_get_userbyid(datdba) FROM pg_database WHERE datname = $1',
    [database.name],
  );
  try {
    const statements = owner
      ? await valuesOf(server, STATEMENTS_TO_COPY_DATABASE, [database.name, name])
      : [`CREATE DATABASE ${quoted(name)} TEMPLATE template0 ENCODING 'UTF8'`];
    for (const statement of statements) await server.query(statement);
  } catch (error) {
    throw new Error(
      `Could not create a database beside ${database.name} (${messageOf(error)}): the user of SVC_DATABASE_URL must be a superuser, or own the databases and have CREATEDB.`,
      { cause: error },
    );
  }
  return { name, owner };
}

/** Gives the statements that make `$2` like `$1`, in order. */
const STATEMENTS_TO_COPY_DATABASE = `
  SELECT statement FROM pg_database AS original, LATERAL (
    SELECT 1, format(
      'CREATE DATABASE %I TEMPLATE template0 ENCODING UTF8 OWNER %I LC_COLLATE %L LC_CTYPE %L CONNECTION LIMIT %s',
      $2::text, pg_get_userbyid(datdba), datcollate, datctype, datconnlimit)
    UNION ALL
    SELECT 2, format('REVOKE ALL ON DATABASE %I FROM PUBLIC', $2) WHERE datacl IS NOT NULL
    UNION ALL
    SELECT 3, format(
      'GRANT %s ON DATABASE %I TO %s %s', privilege_type, $2,
      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
    FROM aclexplode(datacl)
    UNION ALL
    -- The search path is stored as a list that is quoted already.
    SELECT 4, format(
      'ALTER %s DATABASE %I SET %s = %s', CASE WHEN setrole <> 0 THEN format('ROLE %s IN', setrole::regrole) END, $2, name,
      CASE name WHEN 'search_path' THEN value ELSE quote_literal(value) END)
    FROM pg_db_role_setting, unnest(setconfig) AS setting, split_part(setting, '=', 1) AS name, substr(setting, length(name) + 2) AS value
    WHERE setdatabase = original.oid
  ) AS steps (step, statement)
  WHERE datname = $1 ORDER BY step`;

/** Renaming is transactional, and PostgreSQL refuses it while anything is connected. */
export async function swapInDrafts(server: pg.Client, databases: ServiceDatabase[]): Promise<void> {
  const existing = await valuesOf(server, 'SELECT datname FROM pg_database');
  const rename = (from: string, to: string) =>
    server.query(`ALTER DATABASE ${quoted(from)} RENAME TO ${quoted(to)}`).catch((error: unknown) => {
      throw new Error(`Could not put the restored databases in place (${messageOf(error)}).`, {
        cause: error,
      });
    });

  await inTransaction(server, async () => {
    for (const database of databases) {
      if (existing.includes(database.name)) await rename(database.name, replacedNameOf(database));
      await rename(draftNameOf(database), database.name);
    }
  });
}
