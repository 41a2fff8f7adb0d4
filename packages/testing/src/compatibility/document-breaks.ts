import { type Comparison, type Schema, schemaBreaks } from './schema-breaks.js';

type Content = Record<string, { schema: Schema }>;

interface Operation {
  operationId: string;
  description?: string;
  security: object[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
}

export interface AsyncApiDocument {
  channels: Record<string, { address: string; messages: Record<string, { payload: Schema }> }>;
}

type Documents = Comparison['documents'];

/** Each change from one document to the next that could stop a client, as a phrase. */
export function openApiBreaks(before: OpenApiDocument, after: OpenApiDocument): string[] {
  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const current = after.paths[path]?.[method];
      const breaks = current ? operationBreaks(old, current, { before, after }) : ['it is gone'];
      return breaks.map((phrase) => `${method.toUpperCase()} ${path}: ${phrase}`);
    }),
  );
}

export function asyncApiBreaks(before: AsyncApiDocument, after: AsyncApiDocument): string[] {
  const payloadsOf = ({ channels }: AsyncApiDocument) =>
    new Map(
      Object.values(channels).map(({ address, messages }): [string, Schema] => [
        address,
        { anyOf: Object.values(messages).map(({ payload }) => payload) },
      ]),
    );
  const payloads = payloadsOf(after);
  return [...payloadsOf(before)].flatMap(([subject, old]) => {
    const current = payloads.get(subject);
    const breaks = current
      ? schemaBreaks(old, current, 'event', { direction: 'reply', documents: { before, after } })
      : ['it is gone'];
    return breaks.map((phrase) => `${subject}: ${phrase}`);
  });
}

function operationBreaks(before: Operation, after: Operation, documents: Documents): string[] {
  const request: Comparison = { direction: 'request', documents };
  return [
    // The SDK's methods, and those of any generated client, are named after it.
    ...(before.operationId === after.operationId ? [] : ['it has another operationId']),
    ...accessBreaks(before, after),
    ...['path', 'query', 'header'].flatMap((place) =>
      schemaBreaks(parametersIn(place, before), parametersIn(place, after), place, request),
    ),
    ...(after.requestBody?.required && !before.requestBody?.required ? ['a body is now required'] : []),
    ...contentBreaks(before.requestBody?.content, after.requestBody?.content, 'body', request),
    ...Object.entries(before.responses).flatMap(([status, { content }]) => {
      const current = after.responses[status];
      if (current)
        return contentBreaks(content, current.content, `reply ${status}`, { direction: 'reply', documents });
      // A refusal that no longer happens stops nobody.
      return Number(status) < 400 ? [`reply ${status} is gone`] : [];
    }),
  ];
}

function accessBreaks(before: Operation, after: Operation): string[] {
  const waysIn = ({ security }: Operation) =>
    (security.length > 0 ? security : [{}]).map((way) => Object.keys(way).join(' with '));
  const scopeOf = ({ description = '' }: Operation) => /Needs the `(\w+)` scope/.exec(description)?.[1];
  const [ways, scope] = [waysIn(after), scopeOf(after)];
  const lost = ways.includes('') ? [] : waysIn(before).filter((way) => !ways.includes(way));
  // Every scope includes `read`, and `manage` includes every other.
  const isScopeNew =
    scope !== undefined && scope !== 'read' && ![scope, 'manage'].includes(scopeOf(before) ?? '');
  return [
    ...lost.map((way) => (way ? `it no longer takes ${way}` : 'it now needs credentials')),
    ...(isScopeNew ? [`it now needs the ${scope} scope`] : []),
  ];
}

function parametersIn(place: string, { parameters = [] }: Operation): Schema {
  const here = parameters.filter((parameter) => parameter.in === place);
  return {
    type: 'object',
    properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
    required: here.flatMap(({ name, required }) => (required ? [name] : [])),
  };
}

function contentBreaks(
  before: Content | undefined,
  after: Content | undefined,
  at: string,
  comparison: Comparison,
): string[] {
  return Object.entries(before ?? {}).flatMap(([type, { schema }]) => {
    const current = after?.[type];
    return current ? schemaBreaks(schema, current.schema, at, comparison) : [`${at} is no longer ${type}`];
  });
}
