import { randomUUID } from 'node:crypto';
import { withRequestId } from '@sortie/service-kit';
import type { RequestHandler } from 'express';
import type { Context } from '../context.js';

export const REQUEST_ID_HEADER = 'x-request-id';
const USABLE_REQUEST_ID = /^[\w.:-]{1,128}$/;

/** Gives each request an id, or keeps the caller's own, and logs and counts it when it ends. */
export const traceRequests =
  ({ log, metrics }: Context): RequestHandler =>
  (req, res, next) => {
    const given = req.get(REQUEST_ID_HEADER);
    const requestId = given !== undefined && USABLE_REQUEST_ID.test(given) ? given : randomUUID();
    res.set(REQUEST_ID_HEADER, requestId);

    // The path is read now, before routers strip their prefixes. The query is left out.
    const { method, path } = req;
    const began = performance.now();
    res.once('close', () => {
      const status = res.headersSent ? res.statusCode : undefined;
      const ms = performance.now() - began;
      const { routeName = 'other' } = res.locals as { routeName?: string };
      metrics.record('http_request', routeName, String(status ?? 'hung_up'), ms);
      log.info({ requestId, method, path, status, ms: Math.round(ms) }, 'Request');
    });

    withRequestId(requestId, next);
  };
