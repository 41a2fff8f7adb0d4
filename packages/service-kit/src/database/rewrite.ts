import { messageOf, snakeCased } from '@sortie/domain';
import { type Kysely, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Pool } from 'pg';
import { StartupError } from '../errors.js';
import type { Logger } from '../log.js';
import { kyselyOnPool } from '../tables.js';
import { asJson } from './kysely.js';

/** It is in the batch's transaction. `withTables` gives it a service's tables. */
export type RewriteClient<Tables = unknown> = Kysely<Tables>;

type Values = Record<string, unknown>;

/** A change to stored rows that takes more than SQL. It is made once, after the migrations, on the newest schema. */
export interface Rewrite {
  /** Each database remembers it by this, so a released name never changes. */
  name: string;
  /** Does one batch, from after `lastKey`. Gives the key that it reached, or nothing at the end. */
  nextBatch: (db: RewriteClient, lastKey: Values | null) => Promise<Values | undefined>;
}

interface Progress {
  'kit.rewrites': { name: string; lastKey: Values | null; finishedAt: Date | null };
}

/**
 * Returns once every rewrite is done. A batch commits together with its progress and under that row's lock, so a crash
 * loses one batch at most, and replicas share the work and all wait for its end.
 */
export async function applyRewrites(pool: Pool, rewrites: Rewrite[], log: Logger): Promise<void> {
  const db = kyselyOnPool<Progress>(pool);
  const done = await db
    .selectFrom('kit.rewrites')
    .select('name')
    .where('finishedAt', 'is not', null)
    .execute();
  for (const rewrite of rewrites.filter(({ name }) => !done.some((row) => row.name === name))) {
    try {
      while (await db.transaction().execute((tx) => applyBatch(tx, rewrite)));
    } catch (error) {
      throw new StartupError(
        `The rewrite ${rewrite.name} stopped (${messageOf(error)}). The next start goes on from there.`,
        { cause: error },
      );
    }
    log.info({ rewrite: rewrite.name }, 'Applied a rewrite');
  }
}

/** True while there is more to do. */
async function applyBatch(tx: Kysely<Progress>, { name, nextBatch }: Rewrite): Promise<boolean> {
  await sql`SET LOCAL statement_timeout = 0`.execute(tx);
  const { lastKey, finishedAt } = await tx
    .insertInto('kit.rewrites')
    .values({ name })
    .onConflict((on) => on.column('name').doUpdateSet({ name }))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (finishedAt) return false;

  const reached = await nextBatch(tx as RewriteClient, lastKey);
  const progress = reached ? { lastKey: asJson(reached) } : { lastKey: null, finishedAt: sql<Date>`now()` };
  await tx.updateTable('kit.rewrites').set(progress).where('name', '=', name).execute();
  return reached !== undefined;
}

interface RowRewrite<Tables, Table extends keyof Tables, Row> {
  name: string;
  table: NoInfer<Table> & string;
  /** The columns of its primary key, unless that is `id`. */
  key?: NoInfer<keyof Tables[Table] & keyof Row & string>[];
  /** Selects from the table its key, and what else `rewrite` needs. */
  rows: SelectQueryBuilder<Tables, Table, Row>;
  /** Few enough for memory to hold them at their largest. */
  batchSize: number;
  /** Gives columns as they should be. Only those that are not the very values in `row` are written. */
  rewrite: (
    row: Row,
    db: RewriteClient<Tables>,
  ) => Rewritten<Tables[Table]> | Promise<Rewritten<Tables[Table]>>;
}

type Rewritten<Columns> = NoInfer<Partial<Selectable<Columns>>>;

/** Goes through a table in the order of its key. */
export function rewriteRows<Tables, Table extends keyof Tables, Row extends Values>(
  spec: RowRewrite<Tables, Table, Row>,
): Rewrite {
  const { name, key = ['id'], rows, batchSize, rewrite } = spec;
  const table = sql.table(spec.table);
  const listOf = (columns: string[]) => sql.join(columns.map((column) => sql.ref(column)));
  /** By the columns' stored names, as `kit.rewrites` has it. */
  const keyOf = (row: Values) => Object.fromEntries(key.map((column) => [snakeCased(column), row[column]]));
  const compareKey = (operator: '=' | '>', values: Values) =>
    sql<boolean>`(${listOf(key)}) ${sql.raw(operator)} (${sql.join(key.map((column) => values[snakeCased(column)]))})`;

  async function write(db: RewriteClient, row: Row, next: Values): Promise<void> {
    const changed = Object.keys(next).filter((column) => next[column] !== row[column]);
    if (changed.length === 0) return;
    // As JSON, which PostgreSQL converts to each column's type: a list may be an array, or JSON itself.
    const values = Object.fromEntries(changed.map((column) => [snakeCased(column), toJson(next[column])]));
    await sql`
      UPDATE ${table} SET (${listOf(changed)}) = (
        SELECT ${listOf(changed)} FROM json_populate_record(NULL::${table}, ${JSON.stringify(values)})
      ) WHERE ${compareKey('=', keyOf(row))}`.execute(db);
  }

  return {
    name,
    async nextBatch(db, lastKey) {
      const remaining = lastKey ? rows.where(compareKey('>', lastKey)) : rows;
      const batch = await sql<Row>`${remaining} ORDER BY ${listOf(key)} LIMIT ${batchSize}`.execute(db);
      for (const row of batch.rows) await write(db, row, await rewrite(row, db as RewriteClient<Tables>));
      const last = batch.rows[batchSize - 1];
      return last && keyOf(last);
    },
  };
}

const toJson = (value: unknown) => (value instanceof Buffer ? `\\x${value.toString('hex')}` : value);
