import { chunksOf, snakeCased } from '@sortie/domain';
import { asJson, kyselyOn } from '@sortie/service-kit';
import {
  type AliasedExpression,
  type Expression,
  type ExpressionBuilder,
  expressionBuilder,
  type Insertable,
  type Selectable,
  type SelectQueryBuilder,
  sql,
  type SqlBool,
} from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import type { Tx } from '../context.js';
import { Prisma } from '../generated/client.js';
import type { DB } from '../generated/tables.js';

export const kysely = kyselyOn<DB>;

/** For subqueries and conditions, which need no connection. */
export const eb = expressionBuilder<DB>();

/** Otherwise a triage between two statements would make their results disagree. */
export const ONE_SNAPSHOT = { isolationLevel: 'RepeatableRead' } as const;

/** For the rest of a transaction. The service turns bitmap scans off, and a GIN index has no other kind. */
export const allowGinIndexes = (tx: Tx) => tx.$executeRaw`SET LOCAL enable_bitmapscan = on`;

/** Few enough rows that reading or writing them does not hold up the process's other requests. */
export const inChunks = <Item>(items: readonly Item[]): Item[][] => chunksOf(items, 2000);

export type Row<Table extends keyof DB> = Selectable<DB[Table]>;
export type Fields<Values> = { [Name in keyof Values]: Expression<Values[Name]> };

const COLUMN_NAMES = {
  scanFindings: Prisma.ScanFindingScalarFieldEnum,
  targetFindings: Prisma.TargetFindingScalarFieldEnum,
  findingTallies: Prisma.FindingTallyScalarFieldEnum,
  statusChanges: Prisma.StatusChangeScalarFieldEnum,
} satisfies { [Table in keyof DB]?: Record<keyof DB[Table], string> };

/** A typed reference to each column. A condition takes these as its arguments, and so assumes no alias. */
export const columnsOf = <Table extends keyof typeof COLUMN_NAMES>(table: Table, alias: string = table) =>
  Object.fromEntries<unknown>(
    Object.keys(COLUMN_NAMES[table]).map((name) => [name, sql.ref(`${alias}.${name}`)]),
  ) as Fields<Row<Table>>;

type Named<Given> = {
  [Name in keyof Given & string]: AliasedExpression<
    Given[Name] extends Expression<infer Value> ? Value : Given[Name],
    Name
  >;
}[keyof Given & string];

/** A select list, with each expression under its key. */
export const named = <Given extends object>(fields: Given) =>
  Object.entries(fields).map(([name, field]) => sql`${field}`.as(name)) as unknown as Named<Given>[];

interface Contract<Reply> {
  shape: object;
  parse: (data: unknown) => Reply;
}

/** Selects a contract's fields, and no others. It compiles only if each is given, with the contract's type. */
export const fieldsOf = <Reply>({ shape }: Contract<Reply>, fields: NoInfer<Fields<Required<Reply>>>) =>
  named(
    Object.fromEntries(Object.keys(shape).map((name) => [name, fields[name as keyof Reply]])),
  ) as unknown as Named<Fields<Required<Reply>>>[];

type Inserted<Values> = { [Name in keyof Values]: Values[Name] | Expression<Values[Name]> };

/** `INSERT … SELECT`, with each value beside its column's name. */
export function insertFrom<Table extends keyof DB, Tables, From extends keyof Tables>(
  tx: Tx,
  table: Table,
  source: SelectQueryBuilder<Tables, From, object>,
  valuesOf: (row: ExpressionBuilder<Tables, From>) => Inserted<Insertable<DB[Table]>>,
) {
  const values = valuesOf(expressionBuilder());
  return kysely(tx)
    .insertInto(table)
    .columns(Object.keys(values) as (keyof DB[Table] & string)[])
    .expression(source.select(named<Record<string, unknown>>(values)));
}

/** Any number of rows as one parameter. A column that none of them has gets its default. */
export async function insertRows<Table extends keyof DB>(
  tx: Tx,
  table: Table,
  rows: Insertable<DB[Table]>[],
) {
  if (rows.length === 0) return;
  const columns = sql.join([...new Set(rows.flatMap(Object.keys))].map((name) => sql.ref(name)));
  const stored = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [snakeCased(name), value])),
  );
  await sql`INSERT INTO ${sql.table(table)} (${columns})
    SELECT ${columns} FROM jsonb_populate_recordset(NULL::${sql.table(table)}, ${asJson(stored)})`.execute(
    kysely(tx),
  );
}

/** For an upsert: these columns take the incoming row's values where the condition holds. */
export const takeWhen = <Name extends string, Columns extends Record<Name, Expression<unknown>>>(
  condition: Expression<SqlBool>,
  names: readonly Name[],
  { stored, incoming }: { stored: Columns; incoming: Columns },
) =>
  Object.fromEntries<unknown>(
    names.map((name) => [name, sql`CASE WHEN ${condition} THEN ${incoming[name]} ELSE ${stored[name]} END`]),
  ) as Pick<Columns, Name>;

/** Leaves out the conditions that do not apply. */
export const allOf = (...conditions: (Expression<SqlBool> | false | '' | undefined)[]) =>
  eb.and(conditions.filter((condition) => typeof condition === 'object'));

export const COUNT = sql<number>`count(*)::int`;

export const countWhere = (condition: Expression<SqlBool | null>) =>
  sql<number>`count(*) FILTER (WHERE ${condition})::int`;

/** A time as the API writes it. */
export function iso<Time extends Date | null>(time: Expression<Time>) {
  type Text = Time extends Date ? string : null;
  return sql<Text>`to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** For `=`. The query is read whole first, so that stale statistics cannot make it a loop. */
export const anyIn = (query: Expression<unknown>) => sql<string>`ANY (ARRAY${query})`;

/** The first list, and then what only the second has. */
export const unionOf = (first: Expression<string[]>, second: Expression<string[]>) =>
  sql<string[]>`(${first} || ARRAY(SELECT item FROM unnest(${second}) AS item WHERE item <> ALL (${first})))`;

/** Aggregates rows into a sorted list of objects. */
export const jsonList = <Item>(fields: Fields<Item>, order: Expression<unknown>[]) =>
  sql<Item[]>`coalesce(json_agg(${jsonBuildObject(fields)} ORDER BY ${sql.join(order)}), '[]')`;

export const idsInOrder = (ids: string[]) =>
  sql<{ givenId: string; givenOrder: bigint }>`unnest(${ids}::uuid[]) WITH ORDINALITY`.as<'given'>(
    sql`given (given_id, given_order)`,
  );
