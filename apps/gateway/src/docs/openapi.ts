import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import {
  type Access,
  allRoutes,
  CSRF_HEADER,
  errorBody,
  type ErrorCode,
  EVENT_STREAM_TYPE,
  fileTypesOf,
  pending,
  type Route,
  SESSION_COOKIE,
  SORTIE_VERSION,
  STATUS_OF_ERROR,
  type Stream,
} from '@sortie/contracts';
import { z } from 'zod';

const SECURITY_SCHEMES = {
  apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
  sessionCookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE, description: 'Set by signing in.' },
  csrfToken: {
    type: 'apiKey',
    in: 'header',
    name: CSRF_HEADER,
    description: 'From signing in. It goes with the cookie.',
  },
  adminToken: { type: 'http', scheme: 'bearer', description: 'The value of SVC_ADMIN_TOKEN.' },
  runnerToken: { type: 'http', scheme: 'bearer', description: 'From enrolling.' },
  jobToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT', description: 'From claiming a job.' },
} as const;

const SECURITY_OF_ACCESS: Partial<Record<Access, RouteConfig['security']>> = {
  anyone: [],
  admin: [{ adminToken: [] }],
  runner: [{ runnerToken: [] }],
  job: [{ jobToken: [] }],
};

const idempotencyHeader = z.object({
  'Idempotency-Key': z.string().min(1).max(255).optional().describe('Replays the first result for 24 hours.'),
});

const lastEventIdHeader = z.object({
  'Last-Event-ID': z.string().optional().describe('Resumes after the event with this id.'),
});

const retryAfterHeader = z.object({ 'Retry-After': z.int().min(1).describe('Seconds to wait.') });

export function buildOpenApiDocument(): object {
  const document = new OpenApiGeneratorV31(
    allRoutes.map((route) => ({ type: 'route', route: describeRoute(route) })),
  ).generateDocument({
    openapi: '3.1.0',
    info: {
      title: 'Sortie API',
      version: SORTIE_VERSION,
      description:
        'Every route also answers under `/api/v1` and `/api/v1/v1`, in place of `/v1`. ' +
        'Replies carry `x-ratelimit-limit`, `x-ratelimit-remaining` and `x-ratelimit-reset`, a Unix time.',
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    servers: [{ url: '/' }],
  });
  return { ...document, components: { ...document.components, securitySchemes: SECURITY_SCHEMES } };
}

function describeRoute(route: Route): RouteConfig {
  const security = SECURITY_OF_ACCESS[route.access];
  const scopeNote = security ? undefined : `Needs the \`${route.access}\` scope.`;
  return {
    method: route.method.toLowerCase() as Lowercase<Route['method']>,
    path: `/v1${route.path.replace(/:(\w+)/g, '{$1}')}`,
    operationId: route.name,
    tags: [toTitle(route.name.replace(/\..*/, ''))],
    summary: route.summary,
    description: [route.retired, route.description, scopeNote].filter(Boolean).join('\n\n') || undefined,
    deprecated: route.deprecated,
    security: security ?? [
      { apiKey: [] },
      ...(takesSessions(route) ? [{ sessionCookie: [], csrfToken: [] }] : []),
    ],
    request: {
      params: route.params,
      query: route.query,
      headers: route.stream ? lastEventIdHeader : route.acceptsIdempotencyKey && idempotencyHeader,
      body: describeBody(route),
    },
    responses: { ...describeSuccess(route), ...describeAccepted(route), ...describeErrors(route) },
  };
}

const takesSessions = ({ access, refusesSessions }: Route): boolean =>
  !SECURITY_OF_ACCESS[access] && !refusesSessions;

function describeBody({ body, example, maxUploadBytes }: Route) {
  if (maxUploadBytes) return { required: true, ...asFile(['application/octet-stream']) };
  return body && { required: !body.safeParse({}).success, ...asJson(body, example) };
}

function describeSuccess(route: Route): RouteConfig['responses'] {
  const { output } = route;
  const fileTypes = fileTypesOf(route);
  if (route.retired) return {};
  if (route.stream) return describeStream(route.stream);
  const status = route.status ?? 200;
  if (fileTypes) return { [status]: { description: 'The file', ...asFile(fileTypes) } };
  if (route.creditOutput) {
    const description = 'The first shape; or on the `credits` plan the second, unless `shape=current`';
    return { [status]: { description, ...asJson(z.union([output, route.creditOutput])) } };
  }
  if (!(output instanceof z.ZodNullable)) return { [status]: { description: 'Success', ...asJson(output) } };
  return {
    [status]: { description: 'Success', ...asJson(output.unwrap() as z.ZodType) },
    204: { description: 'There is none' },
  };
}

function describeAccepted(route: Route): RouteConfig['responses'] {
  const description = 'Still being generated';
  if (route.mayBePending) return { 202: { description, headers: retryAfterHeader, ...asJson(pending) } };
  return route.isAccepted ? { 202: { description, ...asJson(route.output) } } : {};
}

function describeErrors(route: Route): RouteConfig['responses'] {
  const codesOfStatus = new Map<number, string[]>();
  for (const code of errorsOf(route)) {
    const status = STATUS_OF_ERROR[code];
    codesOfStatus.set(status, [...(codesOfStatus.get(status) ?? []), `\`${code}\``]);
  }
  return Object.fromEntries(
    [...codesOfStatus].map(([status, codes]) => [
      status,
      {
        description: codes.join(', '),
        headers: status === STATUS_OF_ERROR.rate_limited ? retryAfterHeader : undefined,
        ...asJson(errorBody),
      },
    ]),
  );
}

function errorsOf(route: Route): Set<ErrorCode> {
  const when = (condition: unknown, ...codes: ErrorCode[]) => (condition ? codes : []);
  return new Set<ErrorCode>([
    'unauthorized',
    'rate_limited',
    'service_unavailable',
    ...when(['scan', 'triage', 'manage'].includes(route.access), 'missing_scope'),
    ...when(takesSessions(route), 'cross_site_request'),
    ...when(route.retired, 'gone'),
    ...when(route.params, 'not_found'),
    ...when(!route.ignoresQuery && !route.retired, 'invalid_query'),
    ...when(route.body, 'malformed_request', 'malformed_json', 'payload_too_large', 'validation_failed'),
    ...when(route.maxUploadBytes, 'malformed_request', 'payload_too_large', 'validation_failed'),
    ...when(route.stream, 'malformed_request', 'too_many_streams'),
    ...(route.errors ?? []),
  ]);
}

const asJson = (schema: z.ZodType, example?: object) => ({
  content: { 'application/json': { schema, example } },
});

const asFile = (types: readonly string[]) => ({
  content: Object.fromEntries(
    types.map((type) => [type, { schema: { type: 'string' as const, format: 'binary' } }]),
  ),
});

/** `runnerProtocol` gives `Runner protocol`, and `apiKeys` gives `API keys`. */
const toTitle = (group: string): string =>
  group
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^(api|.)/, (start) => start.toUpperCase());

/** OpenAPI 3.1 has no word for a sequence of events, so the schema is that of one. */
function describeStream({ events }: Stream): RouteConfig['responses'] {
  const schema = z.union(
    Object.entries(events).map(([name, data]) => z.object({ id: z.string(), event: z.literal(name), data })),
  );
  return {
    200: {
      description: 'Server-Sent Events, each with an `id`, an `event` and its `data` as JSON',
      content: { [EVENT_STREAM_TYPE]: { schema } },
    },
    204: { description: 'The stream has ended, and has nothing after `Last-Event-ID`' },
  };
}
