import { createServer, IncomingMessage, type Server, type ServerOptions, ServerResponse } from 'node:http';
import type { Express } from 'express';

/**
 * Express swaps the prototype of each request and response, after which V8 runs all code that touches them slowly.
 * This server makes them with Express's prototypes in the first place, which leaves nothing to swap.
 */
export function createServerFor(app: Express, options: ServerOptions): Server {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];

  return createServer(
    { ...options, IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse },
    app,
  );
}
