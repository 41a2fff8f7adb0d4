// Generates the Prisma client of the service in the current folder, and its tables' types for Kysely.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The overrides are the types that Prisma gives a raw query's results. */
const KYSELY_GENERATOR = `
generator kysely {
  provider           = "prisma-kysely"
  output             = "../src/generated"
  fileName           = "tables.ts"
  camelCase          = true
  bigIntTypeOverride = "ColumnType<bigint, bigint | number, bigint | number>"
  bytesTypeOverride  = "Uint8Array"
}`;

// An ignored folder beside `prisma/`, so that the copy's relative paths mean the same.
const SCHEMA = '.turbo/schema.prisma';

mkdirSync('.turbo', { recursive: true });
writeFileSync(SCHEMA, readFileSync('prisma/schema.prisma', 'utf8') + KYSELY_GENERATOR);
execFileSync('prisma', ['generate', '--no-hints', '--schema', SCHEMA], {
  stdio: 'inherit',
  env: {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    // Any existing program stops Prisma downloading its schema engine, which `generate` never runs.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  },
});
