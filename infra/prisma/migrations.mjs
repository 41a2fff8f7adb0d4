// A service's Prisma folder: its schema, and its migrations in Prisma's own layout.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/repository.mjs';

const APPS = join(ROOT, 'apps');

/** @param {string} service */
const schemaFile = (service) => join(APPS, service, 'prisma/schema.prisma');

/** @param {string} service */
const migrationsFolder = (service) => join(APPS, service, 'prisma/migrations');

export const SERVICES = readdirSync(APPS).filter((app) => existsSync(schemaFile(app)));

/** @param {string} service */
export const readSchema = (service) => readFileSync(schemaFile(service), 'utf8');

/**
 * The service's migrations, oldest first.
 *
 * @param {string} service
 */
export function readMigrations(service) {
  const folder = migrationsFolder(service);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

/**
 * Adds a migration, and returns its file.
 *
 * @param {string} service
 * @param {string} name
 * @param {string} sql
 */
export function writeMigration(service, name, sql) {
  const timestamp = new Date().toISOString().slice(0, 'YYYY-MM-DDTHH:MM:SS'.length).replaceAll(/\D/g, '');
  const newName = `${timestamp}_${name}`;
  const latest = readMigrations(service).at(-1)?.name;
  if (latest !== undefined && newName <= latest) {
    throw new Error(`${newName} would be applied before ${latest}: check the clock and that folder's name.`);
  }

  const folder = migrationsFolder(service);
  const file = join(folder, newName, 'migration.sql');
  mkdirSync(join(folder, newName), { recursive: true });
  writeFileSync(file, `${sql}\n`);
  writeFileSync(join(folder, 'migration_lock.toml'), 'provider = "postgresql"\n');
  return file;
}
