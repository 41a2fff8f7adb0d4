import { PrismaPg } from '@prisma/adapter-pg';
import type { ServiceName } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import pg from 'pg';
import { StartupError } from '../errors.js';
import type { Logger } from '../log.js';
import { cannotConnect } from '../unreachable.js';

const CONNECT_TIMEOUT_MS = 10_000;
const TRANSACTION_TIMEOUT_MS = 120_000;
const NO_SUCH_DATABASE = '3D000';
/** The second is what the loser of a race between two replicas gets. */
const DATABASE_EXISTS = ['42P04', '23505'];

/** The part of a Prisma transaction that the kit uses, whichever service's client it belongs to. */
export interface SqlTransaction {
  $executeRaw(query: TemplateStringsArray, ...values: unknown[]): PromiseLike<number>;
  $executeRawUnsafe(query: string, ...values: unknown[]): PromiseLike<number>;
  $queryRawUnsafe<Rows>(query: string, ...values: unknown[]): PromiseLike<Rows>;
}

/** `…/sortie` gives `…/sortie_findings`: one setting, and a database for each service. */
export function databaseUrlOf(baseUrl: string, service: ServiceName): string {
  const url = new URL(baseUrl);
  url.pathname = `/${url.pathname.slice(1) || 'sortie'}_${service.replaceAll('-', '_')}`;
  return url.href;
}

/** PostgreSQL's settings, by name. No value may hold a space. */
export type SessionSettings = Record<string, string>;

/** Prisma sends and reads times without a zone, meaning UTC. Compiling a query takes longer than running any of ours. */
const SESSION_SETTINGS: SessionSettings = { timezone: 'UTC', jit: 'off' };

/** Opens the database, creating it if it is missing. */
export async function openPool(
  url: string,
  size: number,
  log: Logger,
  settings?: SessionSettings,
): Promise<pg.Pool> {
  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    // Prisma's own timeout only stops waiting, and leaves the statement running.
    statement_timeout: TRANSACTION_TIMEOUT_MS,
    options: Object.entries({ ...SESSION_SETTINGS, ...settings })
      .map(([name, value]) => `-c ${name}=${value}`)
      .join(' '),
  });
  // Without these listeners, a connection that the server drops would end the process.
  pool.on('error', (error) => log.debug({ err: error }, 'An idle PostgreSQL connection closed'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  try {
    await pool.query('SELECT 1').catch(async (error: unknown) => {
      if (codeOf(error) !== NO_SUCH_DATABASE) throw error;
      await createDatabase(url);
    });
    return pool;
  } catch (error) {
    await pool.end();
    throw error instanceof StartupError ? error : cannotConnect('PostgreSQL', 'SVC_DATABASE_URL', url, error);
  }
}

async function createDatabase(url: string): Promise<void> {
  const maintenanceUrl = new URL(url);
  const name = decodeURIComponent(maintenanceUrl.pathname.slice(1));
  maintenanceUrl.pathname = '/postgres';

  const client = new pg.Client({
    connectionString: maintenanceUrl.href,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  try {
    await client.connect();
    await client.query(`CREATE DATABASE ${pg.escapeIdentifier(name)} TEMPLATE template0 ENCODING 'UTF8'`);
  } catch (error) {
    if (DATABASE_EXISTS.includes(codeOf(error))) return;
    throw new StartupError(
      `Could not create the database ${name} (${messageOf(error)}): create it, or give the user of SVC_DATABASE_URL the right to.`,
    );
  } finally {
    await client.end();
  }
}

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

/** Prisma's defaults, of 2 and 5 seconds, would fail a burst that is only queueing for a lock. */
export const prismaOptions = (pool: pg.Pool) => ({
  adapter: new PrismaPg(pool),
  transactionOptions: { maxWait: CONNECT_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
});

export async function inTransaction<Result>(
  client: pg.ClientBase,
  work: () => Promise<Result>,
): Promise<Result> {
  await client.query('BEGIN');
  try {
    const result = await work();
    await client.query('COMMIT');
    return result;
  } catch (error) {
    // This fails only when the connection is gone, which has rolled back already.
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
