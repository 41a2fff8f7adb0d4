// Compares each service's migrations with its Prisma schema, and writes the migration that closes a gap.
import { relative } from 'node:path';
import { servicesWithSchemas, writeMigration } from './migrations.mjs';
import { findMissingSql } from './missing-sql.mjs';

const USAGE = `Usage:
  npm run migration:check
  npm run migration:new -- <service> <name>`;

async function check() {
  const services = servicesWithSchemas();
  const missing = await findMissingSql(services);
  for (const [service, sql] of missing) {
    console.log(`The migrations of ${service} lack this:\n\n${sql}\n`);
    console.log(`To add it, run: npm run migration:new -- ${service} <name>\n`);
  }
  if (missing.size > 0) return 1;

  console.log(`Migrations match their schemas: ${services.join(', ')}.`);
  return 0;
}

/**
 * @param {string} service
 * @param {string} name
 */
async function write(service, name) {
  const services = servicesWithSchemas();
  if (!services.includes(service)) {
    throw new Error(`There is no schema for "${service}": choose one of ${services.join(', ')}.`);
  }
  if (!/^[a-z0-9_]+$/.test(name)) {
    throw new Error('Name the migration with lower-case letters, digits and underscores, as in add_tags.');
  }

  const sql = (await findMissingSql([service])).get(service);
  if (sql === undefined) console.log(`The migrations of ${service} already match its schema.`);
  else console.log(`Wrote ${relative(process.cwd(), writeMigration(service, name, sql))}`);
  return 0;
}

/** @param {string[]} args */
async function main(args) {
  const [command, service, name] = args;
  if (command === 'check' && args.length === 1) return check();
  if (command === 'write' && service && name && args.length === 3) return write(service, name);
  console.error(USAGE);
  return 2;
}

// Exiting, unlike dying of the signal, also stops the throwaway PostgreSQL.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
