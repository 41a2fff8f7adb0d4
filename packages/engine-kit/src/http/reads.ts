import { tryJson } from '@sortie/domain';
import { Kind } from 'graphql/language/kinds.js';
import { parse } from 'graphql/language/parser.js';
import { z } from 'zod';

export interface Sendable {
  method: string;
  url: URL;
  /** With names in lower case. */
  headers?: Record<string, string | string[] | undefined>;
  body?: string;
}

const READS = /^(GET|HEAD|OPTIONS)$/i;
const OVERRIDE_HEADERS = ['x-http-method-override', 'x-http-method', 'x-method-override'];
const MAX_GRAPHQL_TOKENS = 20_000;

/** Any other field may make it something else than GraphQL, such as a saved search. */
const graphqlRequest = z.strictObject({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.unknown().optional(),
  extensions: z.unknown().optional(),
});
const graphqlBatch = z.array(graphqlRequest).min(1);

/** Every method that a server may take the request to have. */
export const methodsOf = ({ method, url, headers }: Sendable): string[] =>
  [
    method,
    ...[...url.searchParams].flatMap(([name, value]) => (name.toLowerCase() === '_method' ? value : [])),
    ...OVERRIDE_HEADERS.flatMap((name) => headers?.[name] ?? []),
  ].map((name) => name.trim().toUpperCase());

/** Whether a request only reads, by its method or as a GraphQL query. What its URL sounds like is judged apart. */
export function isRead(request: Sendable): boolean {
  const methods = methodsOf(request);
  const inUrl = request.url.searchParams.getAll('query').flatMap((query) => operationsOf(query) ?? []);
  if (!inUrl.every(isQuery)) return false;
  if (methods.every((method) => READS.test(method))) return true;
  if (!methods.every((method) => method === 'POST')) return false;

  const batch = graphqlBatch.safeParse([tryJson(request.body ?? '')].flat()).data;
  return batch?.every(({ query }) => operationsOf(query)?.every(isQuery)) ?? false;
}

const isQuery = (operation: string): boolean => operation === 'query';

/** The kind of each operation, or undefined if the text is not GraphQL. */
function operationsOf(text: string): string[] | undefined {
  try {
    const { definitions } = parse(text, { noLocation: true, maxLexicalTokens: MAX_GRAPHQL_TOKENS });
    return definitions.flatMap((definition) => {
      if (definition.kind === Kind.FRAGMENT_DEFINITION) return [];
      return definition.kind === Kind.OPERATION_DEFINITION ? definition.operation : definition.kind;
    });
  } catch {
    return undefined;
  }
}
