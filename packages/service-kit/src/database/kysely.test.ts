import { expect, test } from '@jest/globals';
import { useServices } from '../test-support/services.js';
import { anyOf, asJson, kyselyOn, rowsAs } from './kysely.js';

const rig = useServices();

test('statements give their rows or their count, and values stay values', async () => {
  await rig.writeMigration('1_create', 'CREATE TABLE notes (page_number int, words text[], extra jsonb)');
  const { pool } = await rig.start();
  const db = kyselyOn({
    $queryRawUnsafe: async (text, ...values) => (await pool.query(text, values)).rows,
    $executeRawUnsafe: async (text, ...values) => (await pool.query(text, values)).rowCount,
  });
  const notes = [1, 2, 3].map((pageNumber) => ({ pageNumber, words: [`it's "${pageNumber}"`, '$1'] }));
  const given = rowsAs('given', notes, { pageNumber: 'int', words: 'text[]' });

  const insert = db.insertInto('notes').columns(['pageNumber', 'words']);
  const inserted = await insert.expression(db.selectFrom(given).selectAll()).returningAll().execute();
  expect(inserted).toMatchObject(notes);

  const extra = [{ snake_case: true }];
  const update = db.updateTable('notes').set({ extra: asJson(extra) });
  const { numUpdatedRows } = await update.where('pageNumber', '=', anyOf([1, 3])).executeTakeFirst();
  expect(numUpdatedRows).toBe(2n);
  expect(await db.selectFrom('notes').select('extra').orderBy('pageNumber').execute()).toEqual([
    { extra },
    { extra: null },
    { extra },
  ]);
});
