import { tryJson } from '@sortie/domain';
import type { AppRequest } from '../crawl/app-request.js';

const STRING_OR_COMMENT = /"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|#.*/g;

/** Its GraphQL document, if it has one, without strings and comments. */
export function graphqlOf({ body }: AppRequest): string | undefined {
  const data = tryJson(body?.text ?? '');
  const query = typeof data === 'object' && data !== null && 'query' in data ? data.query : undefined;
  const text = typeof query === 'string' ? query.replace(STRING_OR_COMMENT, ' ') : '';
  return /^\s*(\{|(query|mutation|fragment)\b[^{]*\{)/.test(text) ? text : undefined;
}

/** The outermost fields of its operations, without their aliases. A fragment that is spread there counts as one. */
export const mutationsOf = (request: AppRequest): string[] =>
  namesIn(request).flatMap(({ name, isOutermost }) => (isOutermost ? name : []));

/** The names and constants in the arguments of its fields. */
export const argumentsOf = (request: AppRequest): string[] =>
  namesIn(request).flatMap(({ name, isArgument }) => (isArgument ? name : []));

function namesIn(request: AppRequest) {
  const tokens = graphqlOf(request)?.match(/\w+|[{}():]/g) ?? [];
  let [braces, brackets, isInFragment] = [0, 0, false];
  return tokens.flatMap((name, index) => {
    braces += Number(name === '{') - Number(name === '}');
    brackets += Number(name === '(') - Number(name === ')');
    if (braces === 0 && (name === 'fragment' || name === '}')) isInFragment = name === 'fragment';
    if (!/^[a-z_]/i.test(name) || braces === 0 || name === '__typename') return [];
    const isArgument = brackets > 0;
    const isOutermost = braces === 1 && !isArgument && !isInFragment && tokens[index + 1] !== ':';
    return { name, isArgument, isOutermost };
  });
}
