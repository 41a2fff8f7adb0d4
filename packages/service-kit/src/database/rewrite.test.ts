import { beforeEach, expect, test } from '@jest/globals';
import { expressionBuilder } from 'kysely';
import { useServices } from '../test-support/services.js';
import { rewriteRows } from './rewrite.js';

const rig = useServices();

beforeEach(() =>
  rig.writeMigration(
    '1_create',
    `CREATE TABLE notes (book text, page_number int, words text[], PRIMARY KEY (book, page_number));
     INSERT INTO notes SELECT book, page, '{old}' FROM unnest('{a,b}'::text[]) AS book, generate_series(1, 12) AS page`,
  ),
);

/** A row that it is applied to twice shows that. */
const addWord = (before = () => undefined) =>
  rewriteRows({
    name: 'add_word',
    table: 'notes',
    key: ['book', 'pageNumber'],
    rows: expressionBuilder().selectFrom('notes').selectAll(),
    batchSize: 5,
    async rewrite(row) {
      await before(row);
      return { ...row, words: [...row.words, 'new'] };
    },
  });

const readNotes = async ({ pool }) =>
  (await pool.query('SELECT words, count(*)::int FROM notes GROUP BY words ORDER BY words')).rows;
const ALL_REWRITTEN = [{ words: ['old', 'new'], count: 24 }];

test('replicas that start together rewrite each row once, and none goes on before the end', async () => {
  const seen = [];
  const start = () => rig.start(async (runtime) => seen.push(await readNotes(runtime)), {}, [addWord()]);
  await Promise.all([start(), start(), start()]);
  await start();
  expect(seen).toEqual(Array(4).fill(ALL_REWRITTEN));
});

test('a rewrite that is cut short stops the start, keeps its whole batches, and goes on from there', async () => {
  const failing = addWord(({ book, pageNumber }) => {
    if (book === 'b' && pageNumber === 2) throw new Error('cut short');
  });
  await expect(rig.start(undefined, {}, [failing])).rejects.toThrow(
    'The rewrite add_word stopped (cut short).',
  );
  const runtime = await rig.start();
  expect(await readNotes(runtime)).toEqual([
    { words: ['old'], count: 14 },
    { words: ['old', 'new'], count: 10 },
  ]);
  // Another release may be the one that goes on, so the key's spelling is a stored format.
  const { rows } = await runtime.pool.query('SELECT last_key FROM kit.rewrites WHERE finished_at IS NULL');
  expect(rows).toEqual([{ last_key: { book: 'a', page_number: 10 } }]);

  expect(await readNotes(await rig.start(undefined, {}, [addWord()]))).toEqual(ALL_REWRITTEN);
});
