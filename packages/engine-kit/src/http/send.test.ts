import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import { policyOfVisibility } from '@sortie/domain';
import { senderOf } from './send.js';

test('a request that is answered by a switch of protocol fails, rather than waits for ever', async () => {
  const reply = 'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n';
  const server = createServer((socket) => socket.once('data', () => socket.end(reply)));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = new URL(`http://127.0.0.1:${server.address().port}/login`);
  const send = senderOf({
    origin: url.origin,
    addresses: policyOfVisibility('localhost'),
    pacer: { waitForTurn: async () => undefined },
  });

  await expect(send({ url, headers: {} })).rejects.toThrow('the connection closed without a reply');
  server.close();
});
