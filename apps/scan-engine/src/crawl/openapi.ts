import { MAX_TARGET_URL_LENGTH } from '@sortie/domain';
import { parse as parseYaml } from 'yaml';
import { type Described, type Effect, effectOf, PLACEHOLDER } from '../actions/operation-effect.js';
import { resolveUrl } from '../urls.js';
import type { AppRequest } from './app-request.js';
import { asList, asNode, asText, type Node, type Resolve } from './openapi-nodes.js';
import { bodyOf, sampleOf } from './openapi-samples.js';

// Real documents break their schema in many small ways, so this takes what it can use and ignores the rest.

export interface Operation {
  /** With sample values. */
  url: URL;
  /** From the root, with its placeholders. */
  path: string;
  effect: Effect;
}

const MAX_REFERENCE_DEPTH = 10;
const MAX_PATHS = 5000;
const MAX_SERVERS = 20;
const MAX_PARAMETERS = 50;
/** A server's scheme and host, which may be misspelt, or hold variables that have no default. */
const AUTHORITY =
  /^[^/]*\/\/[^/]*|^(localhost|[\w-]+(\.[\w-]+)*\.[a-z]{2,}|\d+(\.\d+){3}|[^/]*:\d*)(?=\/|$)/i;
const WRITING_METHODS = ['post', 'put', 'patch', 'delete'];

/** One method at one path. */
interface Entry extends Described {
  method: string;
  url: URL;
  /** From the root. */
  template: string;
  body: AppRequest['body'];
}

export interface Api {
  /** Its GET operations. */
  operations: Operation[];
  /** The others, with sample bodies. */
  requests: AppRequest[];
}

/** What an OpenAPI 3 or Swagger 2 document describes, or undefined if it is neither. */
export function apiOf(source: string, documentUrl: URL): Api | undefined {
  const document = asNode(parseDocument(source));
  if (document.openapi === undefined && document.swagger === undefined) return undefined;
  const entriesOf = (method: string) => entriesIn(document, documentUrl, method);
  return {
    operations: entriesOf('get').map((entry) => ({
      url: entry.url,
      path: entry.template,
      effect: effectOf(entry),
    })),
    requests: WRITING_METHODS.flatMap(entriesOf).map(
      ({ method, url, template, body, id, summary, description }) => ({
        method: method.toUpperCase(),
        url,
        template,
        body,
        source: 'openapi',
        description,
        labels: [id, summary].flatMap((label) => label ?? []),
      }),
    ),
  };
}

function entriesIn(document: Node, documentUrl: URL, method: string): Entry[] {
  const resolve: Resolve = (value) => dereference(value, document);
  return Object.entries(asNode(document.paths))
    .slice(0, MAX_PATHS)
    .flatMap(([path, value]) => {
      const item = resolve(value);
      const operation = asNode(item[method]);
      if (!item[method] || !path.startsWith('/')) return [];
      // The operation's own parameters come last, so that they override the path's.
      const parameters = [item, operation].flatMap((owner) =>
        asList(owner.parameters).slice(0, MAX_PARAMETERS).map(resolve),
      );
      const servers = [operation, item, document]
        .map((owner) => asList(owner.servers))
        .find(({ length }) => length > 0);
      const base = servers ? serverPathOf(servers, documentUrl) : basePathOf(document);
      const url = resolveUrl(documentUrl.origin + base + fill(path, parameters, resolve), documentUrl);
      if (!url || path.length > MAX_TARGET_URL_LENGTH) return [];
      return {
        method,
        url,
        path,
        template: base + path,
        body: method === 'get' ? undefined : bodyOf(operation, parameters, resolve),
        id: asText(operation.operationId),
        summary: asText(operation.summary ?? item.summary),
        description: asText(operation.description),
        statuses: Object.keys(asNode(operation.responses)),
      };
    });
}

function parseDocument(source: string): unknown {
  try {
    // The YAML parser's search for repeated keys takes quadratic time.
    return /^\s*\{\s*"/.test(source)
      ? JSON.parse(source)
      : parseYaml(source, { uniqueKeys: false, logLevel: 'error' });
  } catch {
    return undefined;
  }
}

/** Only the path is used: a staging site's document often names the production host. */
function serverPathOf(servers: unknown[], documentUrl: URL): string {
  const urls = servers.slice(0, MAX_SERVERS).map((value) => {
    const { url, variables } = asNode(value);
    const defaultOf = (_: string, name: string) => asText(asNode(asNode(variables)[name]).default) ?? '';
    return (asText(url) ?? '').replace(PLACEHOLDER, defaultOf).trim();
  });
  const declared = urls.find((url) => URL.parse(url)?.host === documentUrl.host) ?? urls[0] ?? '';
  const path = declared.replace(/[?#].*/s, '').replace(AUTHORITY, '');
  // An empty reference would resolve to the document itself.
  return path === '' ? '' : (resolveUrl(path, documentUrl)?.pathname.replace(/\/+$/, '') ?? '');
}

/** Swagger 2's is always from the root, even without its slash. */
const basePathOf = ({ basePath }: Node): string =>
  `/${asText(basePath)?.trim() ?? ''}`.replace(/^\/+/, '/').replace(/\/+$/, '');

function fill(template: string, parameters: Node[], resolve: Resolve): string {
  const pathValues = new Map<string, string>();
  const query = new URLSearchParams();
  for (const parameter of parameters) {
    const name = asText(parameter.name);
    if (name && parameter.in === 'path') pathValues.set(name, sampleOf(parameter, resolve));
    if (name && parameter.in === 'query') query.set(name, sampleOf(parameter, resolve));
  }
  const path = template.replace(PLACEHOLDER, (_, name: string) =>
    encodeURIComponent(pathValues.get(name) ?? '1'),
  );
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

/** References to other documents are never fetched. */
function dereference(value: unknown, document: Node, depth = 0): Node {
  const node = asNode(value);
  const reference = asText(node.$ref);
  if (reference === undefined) return node;
  if (!reference.startsWith('#/') || depth === MAX_REFERENCE_DEPTH) return {};

  const keys = reference.slice(2).split('/');
  const target = keys.reduce<unknown>(
    (parent, key) => asNode(parent)[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    document,
  );
  return dereference(target, document, depth + 1);
}
