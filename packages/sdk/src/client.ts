import {
  type ArgumentsOf,
  CSRF_HEADER,
  type CurrentOutputOf,
  type Route,
  routes,
  type Stream,
  type StreamEvent,
} from '@sortie/contracts';
import type { Connection } from './exchange.js';
import { toApiBase } from './request.js';
import { retrying, type RetryOptions } from './retry.js';
import { type CallOptions, send } from './send.js';
import { followStream, type StreamOptions } from './stream.js';

export interface ClientOptions extends RetryOptions {
  /** The server's address, with or without `/api/v1`. */
  baseUrl: string;
  apiKey?: string;
  /** An admin, runner or job token. */
  token?: string;
  /** From `sessions.create` or `sessions.redeemLink`, in a browser, which sends the session's cookie by itself. */
  csrfToken?: string;
}

type ReplyOf<R extends Route> = R extends { downloadTypes: readonly string[] } | { isImage: true }
  ? Blob
  : CurrentOutputOf<R>;

type Method<R extends Route> = R extends { stream: Stream }
  ? (
      input: ArgumentsOf<R>,
      options?: StreamOptions,
    ) => AsyncGenerator<StreamEvent<R['stream']['events']>, void>
  : object extends ArgumentsOf<R>
    ? (input?: ArgumentsOf<R>, options?: CallOptions) => Promise<ReplyOf<R>>
    : (input: ArgumentsOf<R>, options?: CallOptions) => Promise<ReplyOf<R>>;

type Methods<Group> = { [Name in keyof Group]: Group[Name] extends Route ? Method<Group[Name]> : never };

/** One method for each route, such as `client.targets.get({ id })`. */
export type Client = { [Group in keyof typeof routes]: Methods<(typeof routes)[Group]> };

export function createClient({ baseUrl, apiKey, token, csrfToken, ...retry }: ClientOptions): Client {
  const connection: Connection = { apiBase: toApiBase(baseUrl), headers: {} };
  if (apiKey) connection.headers['x-api-key'] = asCredential(apiKey);
  if (token) connection.headers.authorization = `Bearer ${asCredential(token)}`;
  if (csrfToken) connection.headers[CSRF_HEADER] = asCredential(csrfToken);

  const methodFor =
    (route: Route) =>
    (given?: object, options: CallOptions & StreamOptions = {}) => {
      const input = inCurrentShape(route, given);
      if (isStream(route)) return followStream(connection, route, input, { ...retry, ...options });
      const { signal, idempotencyKey } = options;
      const isRepeatable =
        route.method === 'GET' || (route.acceptsIdempotencyKey === true && !!idempotencyKey);
      return retrying(() => send(connection, route, input, options), retry, { isRepeatable, signal });
    };
  return mapValues<Record<string, Route>>(routes, (group) => mapValues(group, methodFor)) as Client;
}

const isStream = (route: Route): route is Route & { stream: Stream } => route.stream !== undefined;

/** The types describe one shape, so it is asked for wherever an account's plan could give another. */
const inCurrentShape = ({ query }: Route, input?: object): object | undefined =>
  query && 'shape' in query.shape ? { ...input, shape: 'current' } : input;

/** Checked here because fetch's own complaint would quote the secret. */
function asCredential(secret: string): string {
  const trimmed = secret.trim();
  if (!/^[!-~]+$/.test(trimmed))
    throw new TypeError('The key or token holds a space or a character that none has.');
  return trimmed;
}

const mapValues = <From>(object: Record<string, From>, map: (value: From) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
