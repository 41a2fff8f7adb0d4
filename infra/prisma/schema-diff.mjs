// Compares each service's migrations with its Prisma schema, and writes the migration that closes a gap.
import { relative } from 'node:path';
import { messageOf } from '@sortie/domain';
import { SERVICES, writeMigration } from './migrations.mjs';
import { findMissingSql } from './missing-sql.mjs';

const USAGE = `Usage:
  npm run migration:check
  npm run migration:new -- <service> <name>`;

async function check() {
  const missing = await findMissingSql(SERVICES);
  for (const [service, sql] of missing) {
    console.log(`The migrations of ${service} lack this:\n\n${sql}\n`);
    console.log(`To add it, run: npm run migration:new -- ${service} <name>\n`);
  }
  if (missing.size > 0) process.exitCode = 1;
  else console.log(`Migrations match their schemas: ${SERVICES.join(', ')}.`);
}

/**
 * @param {string} service
 * @param {string} name
 */
async function write(service, name) {
  if (!SERVICES.includes(service)) {
    throw new Error(`There is no schema for "${service}": choose one of ${SERVICES.join(', ')}.`);
  }
  if (!/^[a-z0-9_]+$/.test(name)) {
    throw new Error('Name the migration with lower-case letters, digits and underscores, as in add_tags.');
  }

  const sql = (await findMissingSql([service])).get(service);
  if (sql === undefined) console.log(`The migrations of ${service} already match its schema.`);
  else console.log(`Wrote ${relative(process.cwd(), writeMigration(service, name, sql))}`);
}

// Exiting, unlike dying of the signal, also stops the throwaway PostgreSQL.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const [command, service, name, ...rest] = process.argv.slice(2);
try {
  if (command === 'check' && service === undefined) await check();
  else if (command === 'write' && service && name && rest.length === 0) await write(service, name);
  else {
    console.error(USAGE);
    process.exitCode = 2;
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
