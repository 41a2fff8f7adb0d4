import { type ErrorBody, STATUS_OF_ERROR } from '@sortie/contracts';
import { ServiceError, toRefusal } from '@sortie/service-kit';
import type { ErrorRequestHandler } from 'express';
import type { Context } from '../context.js';
import { REQUEST_ID_HEADER } from './trace-requests.js';

const OUTAGE_RETRY_SECONDS = 2;

export const sendError =
  ({ log }: Context): ErrorRequestHandler =>
  (error: unknown, _req, res, next) => {
    if (res.headersSent) {
      next(error);
      return;
    }

    const { code, message, details } = fromExpress(error) ?? toRefusal(error, log);
    if (code === 'service_unavailable') res.set('retry-after', String(OUTAGE_RETRY_SECONDS));
    const body: ErrorBody = { error: message, code, requestId: res.get(REQUEST_ID_HEADER) ?? '', details };
    res.status(STATUS_OF_ERROR[code]).type('json').json(body);
  };

/** Express marks the errors that are the client's with a status. */
function fromExpress(error: unknown): ServiceError | undefined {
  const { status = 500, message } = error as { status?: number; message: string };
  if (status >= 500) return undefined;
  return error instanceof URIError
    ? new ServiceError('not_found', 'The id in the path is malformed.')
    : new ServiceError('malformed_request', `The request could not be read: ${message}.`);
}
