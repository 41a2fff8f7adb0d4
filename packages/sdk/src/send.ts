import { errorBody, fileTypesOf, isPending, type Route } from '@sortie/contracts';
import { tryJson } from '@sortie/domain';
import { ApiError, PendingError } from './errors.js';
import { type Connection, openExchange } from './exchange.js';
import { toHttpRequest } from './request.js';

export interface CallOptions {
  signal?: AbortSignal;
  idempotencyKey?: string;
}

/** Longer than the server's usual deadlines and its longest wait for a job. */
const TIMEOUT_SECONDS = 90;
/** The time that a file may take to cross the network, besides the server's own. */
const TRANSFER_SECONDS = 300;

const timeoutOf = ({ maxUploadBytes, downloadTypes, deadlineSeconds = 0 }: Route): number =>
  (maxUploadBytes ?? downloadTypes) ? deadlineSeconds + TRANSFER_SECONDS : TIMEOUT_SECONDS;

export async function send(connection: Connection, route: Route, input?: object, options: CallOptions = {}) {
  const { method, path, body: fields, file } = toHttpRequest(route, input);
  const headers = {
    ...(fields && { 'content-type': 'application/json' }),
    ...(options.idempotencyKey && { 'idempotency-key': options.idempotencyKey }),
  };
  const request = { method, headers, body: fields ? JSON.stringify(fields) : file };
  const exchange = openExchange(connection, options.signal);
  const reply = exchange.fetch(path, request).then(async (head) => [head, await head.blob()] as const);
  const [response, content] = await exchange.within(timeoutOf(route), reply).finally(exchange.close);

  if (response.status === 204) return null;
  if (response.status === 200 && fileTypesOf(route)?.includes(content.type.replace(/;.*/, '')))
    return content;

  const text = await content.text();
  const body = response.ok ? tryJson(text) : undefined;
  if (body === undefined) throw refusalOf(connection, response, text);
  if (response.status === 202 && isPending(body))
    throw new PendingError(body.message, retryAfterOf(response) ?? 1);
  return body;
}

export function refusalOf(connection: Connection, response: Response, text: string): ApiError {
  // A proxy's error page, or an address that is not Sortie's, has no error body of ours.
  const refusal = errorBody.safeParse(tryJson(text)).data ?? {
    error: `${connection.apiBase} answered ${response.status} with something that is not a Sortie reply.`,
    code: 'unexpected_reply',
    requestId: '',
  };
  return new ApiError(response.status, refusal, retryAfterOf(response));
}

const retryAfterOf = ({ headers }: Response) => Number(headers.get('retry-after')) || undefined;
