import { MAX_TARGET_URL_LENGTH } from '@sortie/domain';
import { parse as parseYaml } from 'yaml';
import { type Effect, effectOf, PLACEHOLDER } from '../actions/operation-effect.js';
import { resolveUrl } from '../urls.js';

// Real documents break their schema in many small ways, so this takes what it can use and ignores the rest.

type Node = Partial<Record<string, unknown>>;
type Resolve = (value: unknown) => Node;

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

const SAMPLE_OF_KIND = new Map<unknown, string>([
  ['uuid', '00000000-0000-4000-8000-000000000000'],
  ['date', '2020-01-01'],
  ['date-time', '2020-01-01T00:00:00Z'],
  ['boolean', 'false'],
]);

/** The GET operations of an OpenAPI 3 or Swagger 2 document, or undefined if it is neither. */
export function operationsOf(source: string, documentUrl: URL): Operation[] | undefined {
  const document = asNode(parseDocument(source));
  if (document.openapi === undefined && document.swagger === undefined) return undefined;
  const resolve: Resolve = (value) => dereference(value, document);

  return Object.entries(asNode(document.paths))
    .slice(0, MAX_PATHS)
    .flatMap(([template, value]) => {
      const item = resolve(value);
      const operation = asNode(item.get);
      if (!item.get || !template.startsWith('/')) return [];
      // The operation's own parameters come last, so that they override the path's.
      const parameters = [item, operation].flatMap((owner) =>
        asList(owner.parameters).slice(0, MAX_PARAMETERS).map(resolve),
      );
      const servers = [operation, item, document]
        .map((owner) => asList(owner.servers))
        .find(({ length }) => length > 0);
      const base = servers ? serverPathOf(servers, documentUrl) : basePathOf(document);
      const url = resolveUrl(documentUrl.origin + base + fill(template, parameters, resolve), documentUrl);
      if (!url || template.length > MAX_TARGET_URL_LENGTH) return [];
      const effect = effectOf({
        path: template,
        id: asText(operation.operationId),
        summary: asText(operation.summary ?? item.summary),
        description: asText(operation.description),
        statuses: Object.keys(asNode(operation.responses)),
      });
      return { url, path: base + template, effect };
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

function sampleOf(parameter: Node, resolve: Resolve): string {
  // Swagger 2 puts the schema's fields on the parameter itself.
  const schema = resolve(parameter.schema ?? parameter);
  const candidates = [
    parameter.example,
    resolve(Object.values(asNode(parameter.examples))[0]).value,
    parameter['x-example'],
    schema.example,
    schema.examples,
    schema.default,
    schema.enum,
    resolve(schema.items).enum,
    schema.minimum,
    SAMPLE_OF_KIND.get(schema.format) ?? SAMPLE_OF_KIND.get(schema.type),
  ];
  const samples = candidates.map((given) => asText(Array.isArray(given) ? given[0] : given));
  return samples.find((sample) => sample !== undefined) ?? '1';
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

const asNode = (value: unknown): Node => (typeof value === 'object' && value !== null ? value : {});

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const asText = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).slice(0, 500).toWellFormed()
    : undefined;
