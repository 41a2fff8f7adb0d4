import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { useServices } from '../test-support/services.js';
import { deleteFile, putFile, readFile } from './files.js';

const rig = useServices();
const LINE = 'Cookie: session=é\n'.repeat(50_000);
const storeOf = (bus) => bus.nats.jetstream().views.os('sortie-files');

async function* lines(count, ending) {
  for (let index = 0; index < count; index++) yield LINE;
  if (ending) throw ending;
}

test.each([0, 1, 7])('a file of %i pieces arrives whole, and is gone once it is deleted', async (count) => {
  const { bus } = await rig.start();
  const file = await putFile(bus, lines(count));
  const content = await buffer(readFile(bus, file));

  expect([content.toString() === LINE.repeat(count), file.size]).toEqual([true, content.length]);
  await deleteFile(bus, file);
  expect(await (await storeOf(bus)).list()).toEqual([]);
});

test('NATS holds only what is encrypted', async () => {
  const { bus } = await rig.start();
  const file = await putFile(bus, lines(1));
  const stored = Buffer.from(await (await storeOf(bus)).getBlob(`${file.name}-0`));

  expect([stored.length, stored.includes('session')]).toEqual([file.size, false]);
  await deleteFile(bus, file);
});

test('a file whose source fails leaves nothing', async () => {
  const { bus } = await rig.start();
  await expect(putFile(bus, lines(7, new Error('Broke off')))).rejects.toThrow('Broke off');
  expect(await (await storeOf(bus)).list()).toEqual([]);
});
