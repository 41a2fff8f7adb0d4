import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, type ServerOptions, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { bind } from '@sortie/service-kit';
import type { Express } from 'express';
import type { Context } from '../context.js';
import type { GatewayAddress } from '../settings.js';

/** Longer than the usual 60 seconds of a load balancer, which must be the one to close first. */
const KEEP_ALIVE_MS = 65_000;
const IDLE_CHECK_MS = 50;

export async function listen({ settings, shutdown }: Context, app: Express): Promise<void> {
  const server = createServerFor(app, { keepAliveTimeout: KEEP_ALIVE_MS });
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  await bindTo(server, settings);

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
  await bindTo(server, settings);
  await once(server.close(), 'close');
}

const bindTo = (server: Server, { SVC_HOST: host, SVC_PORT: port }: GatewayAddress): Promise<void> =>
  bind(server, { host, port }, { host: 'SVC_HOST', port: 'SVC_PORT' });

/**
 * Express swaps the prototype of each request and response, after which V8 runs all code that touches them slowly.
 * This server makes them with Express's prototypes in the first place, which leaves nothing to swap,
 * and gave a third more requests a second on `GET /v1/targets/:id` (2,200 against 1,640, on two cores).
 */
function createServerFor(app: Express, options: ServerOptions): Server {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];

  return createServer(
    { ...options, IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse },
    app,
  );
}
