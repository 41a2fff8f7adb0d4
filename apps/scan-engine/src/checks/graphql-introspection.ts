import { shellQuoted } from '@sortie/domain';
import { isRead, whatWasSeen } from '@sortie/engine-kit';
import type { AppRequest } from '../crawl/app-request.js';
import { isSuccess, type Page } from '../http/page.js';
import { jsonOf } from '../leaks/json-replies.js';
import { observationOf } from '../recognition/observer.js';
import { MISSING_PAGE, withoutQuery, withParameter } from '../urls.js';
import { curlStep } from '../verdicts/evidence.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { AppContext, Check, CheckContext, ProbeContext } from './check.js';

const RULE: Rule = {
  id: 'graphql-introspection',
  title: 'A GraphQL API describes its schema',
  scope: 'page',
  cweId: 'CWE-200',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description:
    'Introspection lists every type, field and mutation, including those that the app never shows.',
  remediation: 'Unless the API is meant to be public, turn introspection off in production.',
};

/** The least of the schema that shows it to be open. */
const INTROSPECTION = '{__schema{queryType{name}}}';
/** Every server answers this, with or without introspection. */
const CONTROL = '{__typename}';

const USUAL_PATHS = ['graphql', 'api/graphql', 'v1/graphql'];
const GRAPHQL_PATH = /\/(graphql|gql)(\/v\d+)?\/?$/i;
const GRAPHQL_QUERY = /^\s*(\{\s*[a-z_]|query\b[^{]*\{)/i;
const GRAPHQL_PARAMETERS = ['query', 'variables', 'operationName', 'extensions'];
/** Other APIs list `errors` too, so it takes these words. The list is model-labelled. */
const GRAPHQL_ERROR = /graphql|introspection|__schema|apollo|must provide (a )?query/i;
const NO_SUCH_ROUTE = new Set([404, 405, 410, 501]);
const MAX_ENDPOINTS = 20;

interface Endpoint extends Pick<AppRequest, 'url' | 'headers' | 'source'> {
  /** The app posts queries there, or a finding lies there. Anywhere else a POST might be taken for a write. */
  isKnown?: boolean;
}

interface Result {
  data?: { __typename?: unknown; __schema?: { queryType?: { name?: unknown } } | null } | null;
  errors?: unknown;
}

export const graphqlIntrospection: Check = {
  name: 'GraphQL introspection',
  rules: [RULE],
  probe: (context) =>
    context.client.inBatches(
      endpointsOf(context).filter(({ url }) => !context.revisits.has({ rule: RULE, url })),
      (endpoint) => judge(context, endpoint),
    ),
  revisit(location, context) {
    const path = withoutQuery(location.url);
    const called = calledIn(context).find(({ url }) => withoutQuery(url) === path);
    return judge(context, { source: 'guess', ...called, url: location.url, isKnown: true });
  },
};

const calledIn = ({ surface }: CheckContext): Endpoint[] =>
  surface.requests.items
    .filter((request) => request.method === 'POST' && isRead({ ...request, body: request.body?.text }))
    .map((request) => ({ ...request, isKnown: true }));

function endpointsOf(context: ProbeContext): Endpoint[] {
  const { scope, surface, observer } = context;
  const linked = observer.visited.filter(
    ({ url }) => GRAPHQL_PATH.test(url.pathname) || GRAPHQL_QUERY.test(url.searchParams.get('query') ?? ''),
  );
  const endpoints = new Map<string, Endpoint>();
  for (const endpoint of [
    ...calledIn(context),
    ...surface.requests.items.filter(({ url }) => GRAPHQL_PATH.test(url.pathname)),
    ...linked.map(({ url }) => ({ url, source: 'link' as const })),
    ...USUAL_PATHS.map((path) => ({ url: new URL(path, scope.root), source: 'guess' as const })),
  ]) {
    // Other parameters stay, since they may choose the handler, as in `index.php?route=graphql`.
    const url = new URL(endpoint.url);
    for (const name of GRAPHQL_PARAMETERS) if (url.searchParams.has(name)) url.searchParams.delete(name);
    if (!endpoints.has(withoutQuery(url))) endpoints.set(withoutQuery(url), { ...endpoint, url });
  }
  return [...endpoints.values()].slice(0, MAX_ENDPOINTS);
}

/** A server may take queries by either method, or only by one, so the finding is the endpoint's and names none. */
async function judge(context: AppContext, endpoint: Endpoint): Promise<Verdict | undefined> {
  const { url } = endpoint;
  const byGet = await ask(context, endpoint, 'GET', INTROSPECTION);
  if (!byGet) return undefined;
  if (showsSchema(byGet)) return confirmed(context, endpoint, 'GET');
  // It may be a collection, which would take a POST for a new record.
  if (isSuccess(byGet) && Array.isArray(jsonOf(byGet))) return undefined;
  if (!endpoint.isKnown && !(await isServer(context, endpoint, byGet))) return undefined;

  const byPost = await ask(context, endpoint, 'POST', INTROSPECTION);
  if (!byPost) return undefined;
  if (showsSchema(byPost)) return confirmed(context, endpoint, 'POST');

  const failed = [byGet, byPost].find(hasFailed);
  const isClosed =
    !failed && ((await isRefused(context, endpoint, byPost)) || (await isAbsent(context, byGet, byPost)));
  const doubt = `To a query, ${whatWasSeen(observationOf(failed ?? byPost))}, which does not show that introspection is off.`;
  return isClosed ? { url, sightings: [], covered: [RULE] } : { url, sightings: [], covered: [], doubt };
}

const hasFailed = ({ status }: Page): boolean => status === 429 || (status >= 500 && status !== 501);

/** Whether the reply to a GET is a GraphQL server's, and not what any path gets. */
async function isServer(context: AppContext, endpoint: Endpoint, reply: Page): Promise<boolean> {
  if (!speaksOfGraphql(reply)) return false;
  const missing = { ...endpoint, url: new URL(MISSING_PAGE, context.observer.root) };
  const control = await ask(context, missing, 'GET', INTROSPECTION);
  return control !== undefined && !speaksOfGraphql(control);
}

function speaksOfGraphql(page: Page): boolean {
  const { status, html, text, url } = page;
  if (status === 404 || status === 410) return false;
  if (resultOf(page).data?.__schema === null) return true;
  const said = messagesOf(page) ?? (!html && (status === 400 || status === 405) ? text : '');
  // What it repeats of the request says nothing.
  const echoes = [url.search, INTROSPECTION, url.pathname.slice(1)];
  return GRAPHQL_ERROR.test(echoes.reduce((rest, echo) => rest.replaceAll(echo, ''), said));
}

/** A stored reply shows a schema whatever it is asked. */
async function confirmed(context: AppContext, endpoint: Endpoint, method: string) {
  const { url, source } = endpoint;
  const control = await ask(context, endpoint, method, CONTROL);
  if (!control || showsSchema(control)) return undefined;
  context.routes.reached({ method, url, source }, control.status);

  const request =
    method === 'GET'
      ? curlStep(withParameter(url, 'query', INTROSPECTION))
      : `${curlStep(url, { 'Content-Type': 'application/json' })} -d ${shellQuoted(bodyOf(INTROSPECTION))}`;
  const sighting = {
    rule: RULE,
    evidence: `A ${method} of the query ${INTROSPECTION} was answered with the name of the root type.`,
    reproduction: [request, 'See that the reply has data.__schema.'],
  };
  return { url, sightings: [sighting], covered: [RULE] };
}

/** An error may also be a passing fault or a missing login, so it must name introspection, or be for that query alone. */
async function isRefused(context: AppContext, endpoint: Endpoint, reply: Page): Promise<boolean> {
  const messages = messagesOf(reply);
  if (messages === undefined) return false;
  if (/introspection|__schema/i.test(messages.replaceAll(INTROSPECTION, ''))) return true;
  const control = await ask(context, endpoint, 'POST', CONTROL);
  return control !== undefined && typeof resultOf(control).data?.__typename === 'string';
}

async function isAbsent({ app }: AppContext, byGet: Page, byPost: Page): Promise<boolean> {
  if (!app || !(await app.saysGone(observationOf(byGet)))) return false;
  return NO_SUCH_ROUTE.has(byPost.status) || app.saysGone(observationOf(byPost));
}

function ask({ client }: AppContext, { url, headers }: Endpoint, method: string, query: string) {
  const accepting = { ...headers, accept: 'application/json' };
  return method === 'GET'
    ? client.send({ method, url: withParameter(url, 'query', query), headers: accepting })
    : client.send({
        method,
        url,
        headers: accepting,
        body: { type: 'application/json', text: bodyOf(query) },
      });
}

const bodyOf = (query: string): string => JSON.stringify({ query });

const resultOf = (page: Page): Result => jsonOf(page) ?? {};

/** Undefined unless the reply lists errors. */
function messagesOf(page: Page): string | undefined {
  const { errors } = resultOf(page);
  if (!Array.isArray(errors)) return undefined;
  return errors
    .map((error: { message?: unknown } | null) => error?.message)
    .filter((message) => typeof message === 'string')
    .join('\n');
}

const showsSchema = (page: Page): boolean =>
  isSuccess(page) && typeof resultOf(page).data?.__schema?.queryType?.name === 'string';
