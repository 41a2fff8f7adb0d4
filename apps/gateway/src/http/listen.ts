import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { messageOf } from '@sortie/domain';
import { StartupError } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { GatewayAddress } from '../settings.js';

/** Longer than the usual 60 seconds of a load balancer, which must be the one to close first. */
const KEEP_ALIVE_MS = 65_000;
const IDLE_CHECK_MS = 50;

export async function listen({ settings, shutdown }: Context, app: RequestListener): Promise<void> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app);
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  await bind(server, settings);

  function closeIdleConnections(): void {
    server.closeIdleConnections();
    // Node counts as busy a connection that has yet to send anything, and clients open those in advance.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  shutdown.add('open connections', () => server.closeAllConnections());
  shutdown.add('HTTP', async () => {
    // A connection that was busy at first would otherwise stay open for its keep-alive time.
    const closeIdle = setInterval(closeIdleConnections, IDLE_CHECK_MS).unref();
    await once(server.close(), 'close');
    clearInterval(closeIdle);
  });
}

/** Lets a launcher refuse before it starts anything else. */
export async function checkPortIsFree(settings: GatewayAddress): Promise<void> {
  const server = createServer();
  await bind(server, settings);
  await once(server.close(), 'close');
}

async function bind(server: Server, { SVC_HOST: host, SVC_PORT: port }: GatewayAddress): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop what is using it, or set SVC_PORT to another port.`
        : `Could not listen on ${host} port ${port} (${messageOf(error)}): check SVC_HOST and SVC_PORT.`,
    );
  }
}
