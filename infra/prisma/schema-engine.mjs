// Prisma's schema engine, as WebAssembly, because the native one is a download from outside the registry.
// Its API is undocumented, so its version is pinned and only development and CI use it.

// TypeScript declares WebAssembly only among the web's globals.
/// <reference lib="webworker" />
import { readFile } from 'node:fs/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';

const SCHEMA_PATH = 'schema.prisma';
const CHAR_TYPE_ID = 18;
const TEXT_TYPE_ID = 25;

await instantiateEngine();

/**
 * The SQL that would give the database this schema, or `undefined` if it has it already.
 *
 * @param {string} databaseUrl
 * @param {string} schema
 */
export async function sqlToReach(databaseUrl, schema) {
  const pool = catalogPool(databaseUrl);
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [[SCHEMA_PATH, schema]] },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const files = [{ path: SCHEMA_PATH, content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : (stdout ?? '').trim();
  } finally {
    await pool.end();
  }
}

/** The package's entry point imports a .wasm file, which Node 20 cannot do, so its work is repeated here. */
async function instantiateEngine() {
  const file = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const { instance } = await WebAssembly.instantiate(await readFile(file), {
    './schema_engine_bg.js': bindings,
  });
  bindings.__wbg_set_wasm(instance.exports);
  /** @type {() => void} */ (instance.exports.__wbindgen_start)();
}

/**
 * A pool whose results the adapter can read. The system catalogs use the one-byte type `"char"`, which the
 * adapter rejects, so those columns are presented as text.
 *
 * @param {string} connectionString
 */
function catalogPool(connectionString) {
  const pool = new pg.Pool({ connectionString, max: 1 });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    /**
     * @param {pg.QueryConfig} config
     * @param {unknown[]} [values]
     */
    async query(config, values) {
      const result = await query(config, values);
      // The engine panics on a check or a constraint trigger. A schema can declare neither, so it needs none.
      if (config.text.includes("contype NOT IN ('p', 'u', 'f')")) result.rows = [];
      for (const field of result.fields) {
        if (field.dataTypeID === CHAR_TYPE_ID) field.dataTypeID = TEXT_TYPE_ID;
      }
      return result;
    },
  });
}
