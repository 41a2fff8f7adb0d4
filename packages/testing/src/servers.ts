import { type LocalServers, startServers } from '@sortie/local-servers';
import pg from 'pg';
import { makeTestFolder, removeAbandonedFolders } from './test-folders.js';

export interface TestServers extends LocalServers {
  env: Record<string, string>;
  /** Connects to PostgreSQL's own database, from which others can be created. */
  asAdmin: <Result>(work: (client: pg.Client) => Promise<Result>) => Promise<Result>;
}

/** These only matter if the machine itself crashes, which no test's data needs to outlive. */
const DURABILITY_SETTINGS = ['fsync', 'full_page_writes', 'synchronous_commit'];

/** A statement for each database and role that a test has made. */
const LIST_DROPS = `
  SELECT format('DROP DATABASE %I WITH (FORCE)', datname) AS sql FROM pg_database
  WHERE NOT datistemplate AND datname <> current_database()
  UNION ALL
  SELECT format('DROP ROLE %I', rolname) FROM pg_roles WHERE rolname !~ '^pg_' AND rolname <> current_user`;

const idle: LocalServers[] = [];

/**
 * A real PostgreSQL, Redis and NATS, empty but for template databases. They are the caller's alone, to halt and wipe as
 * it likes, until `stop` gives them back for the worker's next test.
 */
export async function startTestServers(): Promise<TestServers> {
  const reused = idle.pop();
  if (reused) await empty(reused);
  const servers = reused ?? (await startNew());
  let isBorrowed = true;

  return {
    ...servers,
    env: {
      SVC_DATABASE_URL: servers.databaseUrl,
      SVC_REDIS_URL: servers.redisUrl,
      SVC_NATS_URL: servers.natsUrl,
    },
    asAdmin: (work) => asAdmin(servers, work),
    async stop() {
      if (!isBorrowed) return;
      isBorrowed = false;
      // Starting these again is quicker, and surer, than asking them to forget everything.
      await Promise.all([servers.halt('redis', { wipe: true }), servers.halt('nats', { wipe: true })]);
      servers.unref();
      idle.push(servers);
    },
  };
}

async function startNew(): Promise<LocalServers> {
  await removeAbandonedFolders();
  const servers = await startServers({ dataDir: await makeTestFolder() });
  await asAdmin(servers, async (client) => {
    for (const name of DURABILITY_SETTINGS) await client.query(`ALTER SYSTEM SET ${name} = off`);
    await client.query('SELECT pg_reload_conf()');
  });
  return servers;
}

async function empty(servers: LocalServers): Promise<void> {
  await Promise.all([servers.resume('postgres'), servers.resume('redis'), servers.resume('nats')]);
  await asAdmin(servers, async (client) => {
    for (const { sql } of (await client.query<{ sql: string }>(LIST_DROPS)).rows) await client.query(sql);
  });
}

async function asAdmin<Result>({ databaseUrl }: LocalServers, work: (client: pg.Client) => Promise<Result>) {
  const client = new pg.Client(new URL('/postgres', databaseUrl).href);
  await client.connect();
  return work(client).finally(() => client.end());
}
