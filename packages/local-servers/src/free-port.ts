import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import { hasCode } from './errors.js';

export const LOOPBACK = '127.0.0.1';

// Kernels hand out ports from 32768 up. Staying below keeps a port free while its server restarts.
const FIRST_PORT = 15_000;
const FIRST_EPHEMERAL_PORT = 32_768;

/** A loopback port that nothing is listening on at the moment, or the first of so many in a row. */
export async function freePort(count = 1): Promise<number> {
  for (;;) {
    const port = randomInt(FIRST_PORT, FIRST_EPHEMERAL_PORT + 1 - count);
    const areFree = await Promise.all(Array.from({ length: count }, (_, index) => canListenOn(port + index)));
    if (areFree.every(Boolean)) return port;
  }
}

function canListenOn(port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const probe = createServer((socket) => socket.destroy());
    probe.once('error', (error) => (hasCode(error, 'EADDRINUSE') ? resolve(false) : reject(error)));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}
