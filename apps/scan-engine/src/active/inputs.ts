import { unescape } from 'node:querystring';
import { routeOf, tryJson } from '@sortie/domain';
import { isRead } from '@sortie/engine-kit';
import { type AppRequest, FORM_TYPE } from '../crawl/app-request.js';
import { ONE_TIME_FIELD } from '../crawl/form-submission.js';
import { withParameter } from '../urls.js';
import { graphqlOf } from './graphql.js';

/** One value in a request. */
export interface Input {
  /** A finding's `parameter`: a field's name, a path in JSON such as `book.title`, or `path segment 2`. */
  name: string;
  place: 'query' | 'path' | 'body';
  value: string;
  /** The same request, or one made from it, with another value here. */
  put: (request: AppRequest, value: string) => AppRequest;
}

const MAX_JSON_DEPTH = 6;

/** Such a value chooses what the app does, and one that it does not know may get whatever comes last. */
const CHOOSES_ACTION =
  /(^_?|[.[])(method|action|act|op|operation|cmd|command|do|task|intent)(]| in the query)?$/i;

/** Whether it may change data. A GET form is recorded only if its token or its button suggests that it does. */
export const isWrite = (request: AppRequest): boolean =>
  request.form !== undefined || !isRead({ ...request, body: request.body?.text });

export const isJson = ({ body }: AppRequest): boolean =>
  /^application\/([\w.-]+\+)?json\b/i.test(body?.type ?? '');

export const isForm = ({ body }: AppRequest): boolean =>
  body?.type.toLowerCase().startsWith(FORM_TYPE) === true;

/** Every value that a request carries, with each name once. */
export function valuesOf(request: AppRequest): Input[] {
  const inBody = isJson(request) ? jsonInputs(request) : isForm(request) ? formInputs(request) : [];
  const inQuery = queryInputs(request).map((input) =>
    inBody.some(({ name }) => name === input.name) ? { ...input, name: `${input.name} in the query` } : input,
  );
  return [...inBody, ...inQuery, ...pathInputs(request)];
}

/** Each name and value in its query and body: also those that are repeated, or lie too deep to be probed. */
export function fieldsOf(request: AppRequest): [name: string, value: string][] {
  const { url, body } = request;
  const fields = [...url.searchParams, ...new URLSearchParams(isForm(request) ? body?.text : '')];
  const pending = isJson(request) ? [tryJson(body?.text ?? '')] : [];
  for (const node of pending) {
    for (const [name, value] of isRecord(node) ? Object.entries(node) : []) {
      fields.push([name, typeof value === 'string' ? value : '']);
      pending.push(value);
    }
  }
  return fields;
}

/** Those that are probed. */
export function inputsOf(request: AppRequest): Input[] {
  const writes = isWrite(request);
  const isGraphql = graphqlOf(request) !== undefined;
  return valuesOf(request).filter(({ name, place }) => {
    const kind = request.form?.fields.get(name);
    if (!name.trim() || kind === 'button' || isToken(request, name)) return false;
    if (isGraphql && place === 'body') return name.startsWith('variables.');
    return !(writes && CHOOSES_ACTION.test(name));
  });
}

export const isToken = ({ form }: AppRequest, name: string): boolean =>
  form?.fields.get(name) === 'token' || ONE_TIME_FIELD.test(name);

/** Whether it is text that somebody types, unlike an id or a choice. */
export const isTyped = ({ form }: AppRequest, { name, place, value }: Input): boolean =>
  form ? form.fields.get(name) === 'text' : place !== 'path' && /\p{L}/u.test(value);

const firstOfEach = (fields: URLSearchParams): [string, string][] =>
  [...new Set(fields.keys())].map((name) => [name, fields.get(name) ?? '']);

const queryInputs = ({ url }: AppRequest): Input[] =>
  firstOfEach(url.searchParams).map(([name, value]) => ({
    name,
    value,
    place: 'query',
    put: (request, other) => ({ ...request, url: withParameter(request.url, name, other) }),
  }));

const formInputs = ({ body }: AppRequest): Input[] =>
  firstOfEach(new URLSearchParams(body?.text)).map(([name, value]) => ({
    name,
    value,
    place: 'body',
    put(request, other) {
      const fields = new URLSearchParams(request.body?.text);
      fields.set(name, other);
      return withText(request, fields.toString());
    },
  }));

const withText = (request: AppRequest, text: string): AppRequest => ({
  ...request,
  body: request.body && { ...request.body, text },
});

const jsonInputs = ({ body }: AppRequest): Input[] =>
  leavesOf(tryJson(body?.text ?? ''), []).map(({ keys, value }) => ({
    name: keys.join('.'),
    value: String(value),
    place: 'body',
    put(request, other) {
      // A number stays one where it can, so that a harmless value passes a check of types.
      const typed = typeof value === 'number' && /^\d{1,15}$/.test(other) ? Number(other) : other;
      return withText(request, JSON.stringify(withLeaf(tryJson(request.body?.text ?? ''), keys, typed)));
    },
  }));

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Of a list, the first item stands for the rest. */
function leavesOf(value: unknown, keys: string[]): { keys: string[]; value: string | number }[] {
  if (typeof value === 'string' || typeof value === 'number') return keys.length > 0 ? [{ keys, value }] : [];
  if (!isRecord(value) || keys.length === MAX_JSON_DEPTH) return [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined);
  return entries.flatMap(([key, inner]) => leavesOf(inner, [...keys, key]));
}

function withLeaf(value: unknown, [key, ...rest]: string[], leaf: unknown): unknown {
  if (key === undefined || !isRecord(value)) return leaf;
  const changed = withLeaf(value[key], rest, leaf);
  return Array.isArray(value) ? value.with(0, changed) : { ...value, [key]: changed };
}

/** The segments that are ids, or that the API's description calls parameters. */
function pathInputs({ url, template }: AppRequest): Input[] {
  const [declared, route] = [template?.split('/') ?? [], routeOf(url).split('/')];
  return route.flatMap((segment, index) =>
    segment === '{id}' || /^\{[^{}]*\}$/.test(declared[index] ?? '') ? (segmentOf(url, index) ?? []) : [],
  );
}

/** The segment that a finding's `parameter` names. */
export const segmentNamed = (url: URL, name: string): Input | undefined =>
  segmentOf(url, Number(/^path segment (\d+)$/.exec(name)?.[1]));

function segmentOf({ pathname }: URL, index: number): Input | undefined {
  const segment = pathname.split('/')[index];
  if (!segment) return undefined;
  return {
    name: `path segment ${index}`,
    value: unescape(segment),
    place: 'path',
    put(request, value) {
      const url = new URL(request.url);
      url.pathname = url.pathname.split('/').with(index, encodeURIComponent(value.toWellFormed())).join('/');
      return { ...request, url };
    },
  };
}
