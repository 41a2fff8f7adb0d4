import { createHash, Hash } from 'node:crypto';
import { expect, jest, test } from '@jest/globals';
import { useServices } from '../test-support/services.js';
import './blob-store.js';

const rig = useServices();

// This reaches into the client, so it must fail when a new version of that hashes in another way.
test("the NATS client checks objects with Node's SHA-256", async () => {
  const { bus } = await rig.start();
  const store = await bus.nats.jetstream().views.os('hashed');
  const bytes = Buffer.from('An object');
  const expected = createHash('sha256').update(bytes).digest('base64url');
  const digest = jest.spyOn(Hash.prototype, 'digest');

  expect((await store.putBlob({ name: 'a' }, bytes)).digest).toBe(`SHA-256=${expected}=`);
  expect(Buffer.from(await store.getBlob('a'))).toEqual(bytes);
  expect(digest).toHaveBeenCalledTimes(2);
  digest.mockRestore();
});
