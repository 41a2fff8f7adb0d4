import { errorBody, fileTypesOf, isPending, type Route } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { ApiError, ConnectionError, PendingError } from './errors.js';
import { toHttpRequest } from './request.js';

export interface CallOptions {
  signal?: AbortSignal;
  idempotencyKey?: string;
}

export interface Connection {
  apiBase: string;
  headers: Record<string, string>;
}

/** Longer than the server's usual deadlines and its longest wait for a job. */
const TIMEOUT_SECONDS = 90;
/** The time that a file may take to cross the network, besides the server's own. */
const TRANSFER_SECONDS = 300;

const timeoutOf = ({ maxUploadBytes, downloadTypes, deadlineSeconds = 0 }: Route): number =>
  (maxUploadBytes ?? downloadTypes) ? deadlineSeconds + TRANSFER_SECONDS : TIMEOUT_SECONDS;

export async function send(connection: Connection, route: Route, input?: object, options: CallOptions = {}) {
  const { response, content } = await exchange(connection, route, input, options);
  if (response.status === 204) return null;
  if (response.status === 200 && fileTypesOf(route)?.includes(content.type.replace(/;.*/, '')))
    return content;

  const text = await content.text();
  const body = response.ok ? parseJson(text) : undefined;
  if (body === undefined) throw refusalOf(connection, response, text);
  if (response.status === 202 && isPending(body))
    throw new PendingError(body.message, retryAfterOf(response) ?? 1);
  return body;
}

export function refusalOf(connection: Connection, response: Response, text: string): ApiError {
  // A proxy's error page, or an address that is not Sortie's, has no error body of ours.
  const refusal = errorBody.safeParse(parseJson(text)).data ?? {
    error: `${connection.apiBase} answered ${response.status} with something that is not a Sortie reply.`,
    code: 'unexpected_reply',
    requestId: '',
  };
  return new ApiError(response.status, refusal, retryAfterOf(response));
}

const retryAfterOf = ({ headers }: Response) => Number(headers.get('retry-after')) || undefined;

export function unreachable({ apiBase }: Connection, error: unknown): ConnectionError {
  const reason = messageOf((error as Error).cause ?? error);
  return new ConnectionError(`Could not reach ${apiBase} (${reason}).`, { cause: error });
}

async function exchange(
  connection: Connection,
  route: Route,
  input: object | undefined,
  options: CallOptions,
) {
  const { method, path, body, file } = toHttpRequest(route, input);
  const headers = { ...connection.headers };
  if (body) headers['content-type'] = 'application/json';
  if (options.idempotencyKey) headers['idempotency-key'] = options.idempotencyKey;

  // Not AbortSignal.any: Node 20 may collect its timeout, and a long-lived signal keeps every one alive.
  options.signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort(new Error('no answer in time'));
  const timer = setTimeout(abort, timeoutOf(route) * 1000);
  options.signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(connection.apiBase + path, {
      method,
      headers,
      body: body ? JSON.stringify(body) : file,
      // Following a redirect would hand the key to whichever host it names.
      redirect: 'manual',
      signal: controller.signal,
    });
    return { response, content: await response.blob() };
  } catch (error) {
    options.signal?.throwIfAborted();
    throw unreachable(connection, error);
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', abort);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
