import { expect, test } from '@jest/globals';
import { useServices } from '../test-support/services.js';
import { withAttachment } from './attachments.js';

const rig = useServices();

test('a reference stands for its value, only while its statement runs', async () => {
  const { pool } = await rig.start();
  const echo = async (value) =>
    (await pool.query({ text: 'SELECT $1::text AS value', values: [value] })).rows[0].value;

  const [reference, received] = await withAttachment("It's large", async (given) => [
    given,
    await echo(given),
  ]);
  expect(received).toBe("It's large");
  expect(await echo(reference)).toBe(reference);
});

test('a COPY takes its input from the attachment, and a bad one leaves its connection usable', async () => {
  const client = await (await rig.start()).pool.connect();
  const copy = (input) =>
    withAttachment(Buffer.from(input), (reference) =>
      client.query({ text: 'COPY numbers FROM STDIN /* $1 */', values: [reference] }),
    );
  try {
    await client.query('CREATE TABLE numbers (n int)');
    await expect(copy('1\nmany\n')).rejects.toThrow('invalid input syntax');
    expect((await copy('2\n3\n')).rowCount).toBe(2);
    expect((await client.query('SELECT n FROM numbers')).rows).toEqual([{ n: 2 }, { n: 3 }]);
  } finally {
    client.release();
  }
});
