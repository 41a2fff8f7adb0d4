import type pg from 'pg';
import { pause } from '@sortie/domain';
import { tablesOf, valuesOf } from './postgres.js';

const TRIES_WITHOUT_LOCKS = 100;
/** Under PostgreSQL's `deadlock_timeout` of a second, so that the backup gives way before a service is made to. */
const LOCKING_MS = 500;
const PAUSE_SECONDS = 0.5;
const TIMEOUT_SECONDS = 300;
const LOCK_WAS_REFUSED = ['55P03', '40P01'];

const BEGIN = 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY';

interface Table {
  client: pg.Client;
  name: string;
}

/**
 * Leaves each client in a transaction, all of which see their databases as they were at the same instant.
 * They must be of one server. PostgreSQL itself cannot share a snapshot between databases.
 */
export async function beginAtOneInstant(
  clients: pg.Client[],
  signal: AbortSignal,
  triesWithoutLocks = TRIES_WITHOUT_LOCKS,
): Promise<void> {
  const tables: Table[] = [];
  for (const client of clients) for (const name of await tablesOf(client)) tables.push({ client, name });

  const deadline = performance.now() + TIMEOUT_SECONDS * 1000;
  while (performance.now() < deadline) {
    signal.throwIfAborted();
    for (let tries = 0; tries < triesWithoutLocks; tries++) if (await beginBetweenCommits(clients)) return;
    if (await beginUnderLocks(clients, tables)) return;
    await pause(PAUSE_SECONDS, signal);
  }
  throw new Error(
    `The databases were written to without a break for ${TIMEOUT_SECONDS} seconds: try again at a quieter time.`,
  );
}

const onAll = (clients: pg.Client[], sql: string) => Promise.all(clients.map((client) => client.query(sql)));

/** Transaction ids are shared by a server's databases, so equal snapshots mean that nothing committed between them. */
async function beginBetweenCommits(clients: pg.Client[]): Promise<boolean> {
  await onAll(clients, BEGIN);
  const snapshots = await Promise.all(
    clients.map((client) => valuesOf(client, 'SELECT pg_current_snapshot()::text')),
  );
  if (new Set(snapshots.flat()).size === 1) return true;
  await onAll(clients, 'ROLLBACK');
  return false;
}

/** For a server that commits without a break: holds up writers, but not readers, while the snapshots are taken. */
async function beginUnderLocks(clients: pg.Client[], tables: Table[]): Promise<boolean> {
  await onAll(clients, `${BEGIN}; SAVEPOINT unlocked`);
  const deadline = performance.now() + LOCKING_MS;

  for (const [index, table] of tables.entries()) {
    if (await lockBy(deadline, table)) continue;
    await onAll(clients, 'ROLLBACK');
    // Its writer may be waiting for a table that we held, or for a service that is. Next time it goes first.
    tables.unshift(...tables.splice(index, 1));
    return false;
  }

  // A transaction's first query fixes its snapshot, which outlasts the savepoint. The locks do not.
  await onAll(clients, 'SELECT');
  await onAll(clients, 'ROLLBACK TO unlocked; RELEASE unlocked');
  return true;
}

async function lockBy(deadline: number, { client, name }: Table): Promise<boolean> {
  const ms = Math.floor(deadline - performance.now());
  // A timeout of 0 would be none at all.
  if (ms < 1) return false;
  try {
    await client.query(`SET LOCAL lock_timeout = ${ms}; LOCK TABLE ${name} IN SHARE MODE`);
    return true;
  } catch (error) {
    if (LOCK_WAS_REFUSED.includes((error as pg.DatabaseError).code ?? '')) return false;
    throw error;
  }
}
