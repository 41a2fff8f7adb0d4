import { type ArgumentsOf, type OutputOf, type Route, routes } from '@sortie/contracts';
import { toApiBase } from './request.js';
import { retrying, type RetryOptions } from './retry.js';
import { type CallOptions, type Connection, send } from './send.js';

export interface ClientOptions extends RetryOptions {
  /** The server's address, with or without `/api/v1`. */
  baseUrl: string;
  apiKey?: string;
  /** An admin, runner or job token. */
  token?: string;
}

type ReplyOf<R extends Route> = R extends { downloadTypes: readonly string[] } ? Blob : OutputOf<R>;

type Method<R extends Route> =
  object extends ArgumentsOf<R>
    ? (input?: ArgumentsOf<R>, options?: CallOptions) => Promise<ReplyOf<R>>
    : (input: ArgumentsOf<R>, options?: CallOptions) => Promise<ReplyOf<R>>;

type Methods<Group> = { [Name in keyof Group]: Group[Name] extends Route ? Method<Group[Name]> : never };

/** One method for each route, such as `client.targets.get({ id })`. */
export type Client = { [Group in keyof typeof routes]: Methods<(typeof routes)[Group]> };

export function createClient({ baseUrl, apiKey, token, ...retry }: ClientOptions): Client {
  const connection: Connection = { apiBase: toApiBase(baseUrl), headers: {} };
  if (apiKey) connection.headers['x-api-key'] = asCredential(apiKey);
  if (token) connection.headers.authorization = `Bearer ${asCredential(token)}`;

  const methodFor =
    (route: Route) =>
    (input?: object, options: CallOptions = {}) =>
      retrying(() => send(connection, route, input, options), retry, {
        isRepeatable:
          route.method === 'GET' || (route.acceptsIdempotencyKey === true && !!options.idempotencyKey),
        signal: options.signal,
      });
  return mapValues<Record<string, Route>>(routes, (group) => mapValues(group, methodFor)) as Client;
}

/** Checked here because fetch's own complaint would quote the secret. */
function asCredential(secret: string): string {
  const trimmed = secret.trim();
  if (!/^[!-~]+$/.test(trimmed))
    throw new TypeError('The key or token holds a space or a character that none has.');
  return trimmed;
}

const mapValues = <From>(object: Record<string, From>, map: (value: From) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
