import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { hasCode } from './errors.js';

export const LOOPBACK = '127.0.0.1';

// Kernels hand out ports from 32768 up. Staying below keeps a port free while its server restarts.
const FIRST_PORT = 15_000;
const FIRST_EPHEMERAL_PORT = 32_768;

/** A loopback port that is this process's until it ends, or the first of so many in a row. */
export async function freePort(count = 1): Promise<number> {
  for (;;) {
    const port = randomInt(FIRST_PORT, FIRST_EPHEMERAL_PORT + 1 - count);
    const areOurs = await Promise.all(Array.from({ length: count }, (_, index) => reservePort(port + index)));
    if (areOurs.every(Boolean)) return port;
  }
}

/**
 * A port looks free before its server starts, and again while it restarts. So the UDP port of the same number serves as
 * a lock between processes: it leaves the TCP port to the server, and the kernel releases it when we end.
 */
export async function reservePort(port: number): Promise<boolean> {
  const lock = createSocket('udp4').unref();
  try {
    await once(lock.bind(port, LOOPBACK), 'listening');
    const probe = createServer((socket) => socket.destroy());
    await once(probe.listen(port, LOOPBACK), 'listening');
    await once(probe.close(), 'close');
    return true;
  } catch (error) {
    lock.close();
    if (hasCode(error, 'EADDRINUSE')) return false;
    throw error;
  }
}
