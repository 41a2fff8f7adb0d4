import { newId, withRequestId } from '@sortie/service-kit';
import type { RequestHandler } from 'express';
import type { Context } from '../context.js';

export const REQUEST_ID_HEADER = 'x-request-id';
const USABLE_REQUEST_ID = /^[\w.:-]{1,128}$/;

/** Gives each request an id, or keeps the caller's own, and logs one line when it ends. */
export const traceRequests =
  ({ log }: Context): RequestHandler =>
  (req, res, next) => {
    const given = req.get(REQUEST_ID_HEADER);
    const requestId = given !== undefined && USABLE_REQUEST_ID.test(given) ? given : newId();
    res.set(REQUEST_ID_HEADER, requestId);

    // The path is read now, before routers strip their prefixes. The query is left out.
    const { method, path } = req;
    const began = performance.now();
    res.once('close', () => {
      const status = res.headersSent ? res.statusCode : undefined;
      log.info({ requestId, method, path, status, ms: Math.round(performance.now() - began) }, 'Request');
    });

    withRequestId(requestId, next);
  };
