import {
  type AliasedRawBuilder,
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  sql,
} from 'kysely';
import type { SqlTransaction } from './pool.js';

/** The keys inside a JSON value are data, so they stay as they are. */
const CAMEL_CASE = new CamelCasePlugin({ maintainNestedObjectKeys: true });

/**
 * Typed SQL that runs on a Prisma client, or in one of its transactions.
 * `Tables` is the `DB` of the service's `generated/tables.ts`, where names are the stored ones in camel case.
 */
export const kyselyOn = <Tables>(prisma: SqlTransaction): Kysely<Tables> =>
  new Kysely({
    plugins: [CAMEL_CASE],
    dialect: {
      createDriver: () => new PrismaDriver(prisma),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });

/** Prisma owns the connections and the transactions, so this only passes statements on. */
class PrismaDriver extends DummyDriver implements DatabaseConnection {
  constructor(private readonly prisma: SqlTransaction) {
    super();
  }

  override acquireConnection = () => Promise.resolve(this);

  override beginTransaction(): never {
    throw new Error("Start a transaction with Prisma's $transaction, and give that to Kysely.");
  }

  streamQuery(): never {
    throw new Error('Prisma cannot stream a query: read it in pages.');
  }

  async executeQuery<Row>({ query, sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const givesRows = query.kind === 'SelectQueryNode' || query.kind === 'RawNode';
    if (givesRows || ('returning' in query && query.returning)) {
      return { rows: await this.prisma.$queryRawUnsafe<Row[]>(text, ...parameters) };
    }
    return { rows: [], numAffectedRows: BigInt(await this.prisma.$executeRawUnsafe(text, ...parameters)) };
  }
}

/** A list as one parameter, whatever its length: `.where('id', '=', anyOf(ids))`. */
export const anyOf = <Value>(values: readonly Value[]) => sql<Value>`ANY (${values})`;

/** A value for a `json` or `jsonb` column. Sent as it is, a list would become a PostgreSQL array. */
export const asJson = <Value>(value: Value) => sql<Value>`${JSON.stringify(value)}::text::jsonb`;

type NullIfMissing<Value> = Value extends undefined ? null : Value;

/** Any number of rows as one parameter, to select from or join. `types` has the PostgreSQL type of each column. */
export function rowsAs<Row extends object, Column extends keyof Row & string, Alias extends string>(
  alias: Alias,
  rows: readonly Row[],
  types: Record<Column, string>,
): AliasedRawBuilder<{ [Name in Column]: NullIfMissing<Row[Name]> }, Alias> {
  const names = Object.keys(types) as Column[];
  const keys = names.map((name) => sql.raw(`"${name}" ${types[name]}`));
  return sql<never>`ROWS FROM (json_to_recordset(${JSON.stringify(rows)}::text::json) AS (${sql.join(keys)}))`.as<Alias>(
    sql`${sql.id(alias)} (${sql.join(names.map((name) => sql.id(name)))})`,
  );
}

/** Typed text as part of a LIKE pattern. Prisma's `contains` does not escape it either. */
export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&');
