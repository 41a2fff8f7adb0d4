import { SERVICE_NAMES, type ServiceName } from '@sortie/contracts';
import { cannotConnect, databaseUrlOf } from '@sortie/service-kit';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;

export interface ServiceDatabase {
  service: ServiceName;
  name: string;
  url: string;
}

export const databasesAt = (baseUrl: string): ServiceDatabase[] =>
  SERVICE_NAMES.map((service) => {
    const url = databaseUrlOf(baseUrl, service);
    return { service, url, name: decodeURIComponent(new URL(url).pathname.slice(1)) };
  });

/** Another database of the same server. */
export const urlOf = (url: string, name: string): string =>
  Object.assign(new URL(url), { pathname: `/${name}` }).href;

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A dropped connection fails the next query. Without a listener it would end the process.
  client.on('error', () => undefined);
  await client.connect().catch((error: unknown) => {
    throw cannotConnect('PostgreSQL', 'SVC_DATABASE_URL', url, error);
  });
  // Limits that suit a service would cut a large backup short.
  await client.query('SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0');
  return client;
}

export async function withConnection<Result>(url: string, work: (client: pg.Client) => Promise<Result>) {
  const client = await connect(url);
  return work(client).finally(() => client.end());
}

export async function valuesOf(client: pg.Client, sql: string, parameters?: unknown[]): Promise<string[]> {
  const { rows } = await client.query<[string]>({ text: sql, values: parameters, rowMode: 'array' });
  return rows.map(([value]) => value);
}

export const majorVersionOf = async (client: pg.Client): Promise<number> =>
  Number(await valuesOf(client, `SELECT current_setting('server_version_num')::int / 10000`));

/** Quoted, and so fit to put in a statement. */
export const tablesOf = (client: pg.Client): Promise<string[]> =>
  valuesOf(
    client,
    `SELECT format('%I.%I', schemaname, tablename)::regclass::text FROM pg_tables
     WHERE schemaname IN ('public', 'kit') ORDER BY 1`,
  );
