import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePort, LOOPBACK, reservePort } from './free-port.js';

test('a port is given out once, though nothing listens on it yet', async () => {
  const first = await freePort(2);

  expect([await reservePort(first), await reservePort(first + 1)]).toEqual([false, false]);
});

test('its server can listen on it, and it stays reserved when the server stops', async () => {
  const port = await freePort();
  const server = createServer();
  await once(server.listen(port, LOOPBACK), 'listening');
  await once(server.close(), 'close');

  expect(await reservePort(port)).toBe(false);
});

test('a port that another program listens on is not given out', async () => {
  const server = createServer();
  await once(server.listen(0, LOOPBACK), 'listening');

  expect(await reservePort(server.address().port)).toBe(false);
  server.close();
});
