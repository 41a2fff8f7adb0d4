import type { Route } from '@sortie/contracts';
import { toStorable } from '@sortie/domain';
import { ServiceError, validate } from '@sortie/service-kit';

const MAX_NAMED = 20;
const MAX_NAME_LENGTH = 100;
const UNKNOWN = 'Unknown query parameter';

export function readQuery(route: Route, query: object): object | undefined {
  if (!route.ignoresQuery) refuseUnknown(Object.keys(query), Object.keys(route.query?.shape ?? {}));
  return route.query && validate(route.query, withoutBlanks(query), 'invalid_query');
}

/** A filter that was ignored would give, export or cancel everything. */
function refuseUnknown(given: string[], known: string[]): void {
  const unknown = given
    .filter((name) => !known.includes(name))
    .slice(0, MAX_NAMED)
    .map((name) => toStorable(name, MAX_NAME_LENGTH));
  if (unknown.length === 0) return;

  throw new ServiceError(
    'invalid_query',
    `${unknown.join(', ')}: ${UNKNOWN}. This route takes ${known.join(', ') || 'none'}.`,
    unknown.map((path) => ({ path, message: UNKNOWN })),
  );
}

/** Forms and scripts send `?status=` for a filter that is not set. */
const withoutBlanks = (query: object) =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
