import { expect, test } from '@jest/globals';
import { ErrorCode } from 'nats';
import { whilePresent } from './presence.js';

// With a stand-in for the client, since a real socket cannot be made to deliver both in one read.
test('a reply wins over a probe that finds its replica gone in the same read', async () => {
  let deliver;
  const reply = new Promise((resolve) => (deliver = resolve)).then((text) => text).then((text) => text);
  const request = () => {
    deliver('Done');
    return Promise.reject(Object.assign(new Error('503'), { code: ErrorCode.NoResponders }));
  };
  const bus = { nats: { request }, isConnected: () => true };

  expect(await whilePresent(bus, { service: 'findings', id: 'a', probeSeconds: 0.001 }, reply)).toBe('Done');
});
