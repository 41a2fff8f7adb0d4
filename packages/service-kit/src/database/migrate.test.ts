import { expect, test } from '@jest/globals';
import { useServices } from '../test-support/services.js';

const rig = useServices();

test('replicas that start together create the database and apply each migration once, in order', async () => {
  await rig.writeMigration('2_fill', 'INSERT INTO notes VALUES (1)');
  await rig.writeMigration('1_create', 'CREATE TABLE notes (n int); SELECT pg_sleep(0.2)');

  const [{ pool }] = await Promise.all([rig.start(), rig.start(), rig.start()]);
  expect((await pool.query('SELECT n FROM notes')).rows).toEqual([{ n: 1 }]);
});

test('a migration that fails is undone whole, and can be corrected', async () => {
  await rig.writeMigration('1_create', 'CREATE TABLE notes (n int); SELECT 1 / 0');
  await expect(rig.start()).rejects.toThrow(
    'The migration 1_create failed, and was undone (division by zero).',
  );

  await rig.writeMigration('1_create', 'CREATE TABLE notes (n int)');
  expect((await (await rig.start()).pool.query('SELECT FROM notes')).rowCount).toBe(0);
});

test('a migration that was edited after it ran stops the start, but other line endings do not', async () => {
  await rig.writeMigration('1_create', 'CREATE TABLE notes (n int);\n');
  await rig.start();
  await rig.writeMigration('1_create', 'CREATE TABLE notes (n int);\r\n');
  await rig.start();

  await rig.writeMigration('1_create', 'CREATE TABLE notes (n text);\n');
  await expect(rig.start()).rejects.toThrow('1_create was edited after it was applied');
});

test.each([
  ['_prisma_migrations', '9_later'],
  ['kit.migrations', 'kit/9_later'],
])('a database with a newer migration in %s stops the start, and is left as it was', async (table, name) => {
  await rig.writeMigration('1_create', 'CREATE TABLE notes (n int)');
  const { pool } = await rig.start();
  await pool.query(
    `INSERT INTO ${table} (id, checksum, migration_name, finished_at) VALUES ('later', '', '9_later', now())`,
  );

  await rig.writeMigration('2_fill', 'INSERT INTO notes VALUES (1)');
  await expect(rig.start()).rejects.toThrow(`A newer release of Sortie has migrated this database (${name})`);
  expect((await pool.query('SELECT FROM notes')).rowCount).toBe(0);
});
