import { messageOf } from '@sortie/domain';
import type { ClientBase, Pool } from 'pg';
import { StartupError } from '../errors.js';
import type { Logger } from '../log.js';
import { inTransaction } from './pool.js';

/** It is in the batch's transaction. */
export type RewriteClient = Pick<ClientBase, 'query'>;

type Key = Record<string, unknown>;

/** A change to stored rows that takes more than SQL. It is made once, after the migrations, on the newest schema. */
export interface Rewrite {
  /** Each database remembers it by this, so a released name never changes. */
  name: string;
  /** Does one batch, from after `lastKey`. Gives the key that it reached, or nothing at the end. */
  nextBatch: (client: RewriteClient, lastKey: Key | null) => Promise<Key | undefined>;
}

/**
 * Returns once every rewrite is done. A batch commits together with its progress and under that row's lock, so a crash
 * loses one batch at most, and replicas share the work and all wait for its end.
 */
export async function applyRewrites(pool: Pool, rewrites: Rewrite[], log: Logger): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('SET statement_timeout = 0');
    const { rows } = await client.query<{ name: string }>(
      'SELECT name FROM kit.rewrites WHERE finished_at IS NOT NULL',
    );
    for (const rewrite of rewrites.filter(({ name }) => !rows.some((done) => done.name === name))) {
      await applyRewrite(client, rewrite).catch((error: unknown) => {
        throw new StartupError(
          `The rewrite ${rewrite.name} stopped (${messageOf(error)}). The next start goes on from there.`,
          { cause: error },
        );
      });
      log.info({ rewrite: rewrite.name }, 'Applied a rewrite');
    }
  } finally {
    // It has no timeout, so it must not go back to the pool.
    client.release(true);
  }
}

async function applyRewrite(client: ClientBase, { name, nextBatch }: Rewrite): Promise<void> {
  await client.query('INSERT INTO kit.rewrites (name) VALUES ($1) ON CONFLICT DO NOTHING', [name]);
  for (let hasMore = true; hasMore;) {
    hasMore = await inTransaction(client, async () => {
      const { rows } = await client.query<{ lastKey: Key | null }>(
        'SELECT last_key AS "lastKey" FROM kit.rewrites WHERE name = $1 AND finished_at IS NULL FOR UPDATE',
        [name],
      );
      if (!rows[0]) return false;
      const reached = await nextBatch(client, rows[0].lastKey);
      await client.query(
        'UPDATE kit.rewrites SET last_key = $2, finished_at = CASE WHEN $2::jsonb IS NULL THEN now() END WHERE name = $1',
        [name, reached],
      );
      return reached !== undefined;
    });
  }
}

/** Every string here is SQL, never input. */
export interface RowRewrite<Row> {
  name: string;
  table: string;
  /** The columns of its primary key. */
  key?: string[];
  /** What `Row` has besides its key. Only what is a column of the table can be changed. */
  select: string;
  where?: string;
  /** Few enough for memory to hold them at their largest. */
  batchSize: number;
  /** Gives the row as it should be: the same object, if it is to stay. Both are as `to_json` spells a row. */
  rewrite: (row: Row, client: RewriteClient) => Row | Promise<Row>;
}

/** Goes through a table in the order of its key, and writes only the columns that change. */
export function rewriteRows<Row extends object>(spec: RowRewrite<Row>): Rewrite {
  const { name, table, key = ['id'], select, where = 'true', batchSize, rewrite } = spec;
  const keys = key.join(', ');
  const given = (columns: string) => `(SELECT ${columns} FROM json_populate_record(NULL::${table}, $1))`;
  const pick = (row: object, columns: string[]): Key =>
    Object.fromEntries(Object.entries(row).filter(([column]) => columns.includes(column)));

  return {
    name,
    async nextBatch(client, lastKey) {
      const { rows } = await client.query<{ row: Row }>(
        `SELECT to_json(batch.*) AS row FROM (
           SELECT ${keys}, ${select} FROM ${table} WHERE (${where}) ${lastKey ? `AND (${keys}) > ${given(keys)}` : ''}
           ORDER BY ${keys} LIMIT ${batchSize}
         ) AS batch ORDER BY ${keys}`,
        lastKey ? [lastKey] : [],
      );
      for (const { row } of rows) {
        const next = await rewrite(row, client);
        const changed = Object.keys(next).filter(
          (column) => next[column as keyof Row] !== row[column as keyof Row],
        );
        if (changed.length === 0) continue;
        const columns = changed.join(', ');
        await client.query(
          `UPDATE ${table} SET (${columns}) = ${given(columns)} WHERE (${keys}) = ${given(keys)}`,
          [{ ...pick(row, key), ...pick(next, changed) }],
        );
      }
      const last = rows[batchSize - 1];
      return last && pick(last.row, key);
    },
  };
}
